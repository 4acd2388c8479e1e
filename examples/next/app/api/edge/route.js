// An Edge route makes Next build instrumentation.js for that runtime too. It has no context.
export const runtime = 'edge';

export function GET() {
  return new Response('ok');
}
