export async function GET(_request, { params }) {
  const body = JSON.stringify({ order: (await params).id });
  // With a length the body is not chunked, and the client sees its end by the closing brace.
  return new Response(body, { headers: { 'content-length': String(body.length) } });
}
