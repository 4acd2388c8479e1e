export async function GET(_request, { params }) {
  return Response.json({ order: (await params).id });
}
