import { after } from 'next/server';
import { log } from '../../../../lib/log';
import { findOrder } from '../../../../lib/orders';

export async function GET(_request, { params }) {
  const order = await findOrder((await params).id);
  after(() => log('audited', order.id));
  return Response.json(order);
}
