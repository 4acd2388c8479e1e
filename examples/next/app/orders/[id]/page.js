import { log } from '../../../lib/log';
import { findOrder } from '../../../lib/orders';

async function cancel(form) {
  'use server';
  log('cancelled', form.get('order'));
}

export default async function OrderPage({ params }) {
  const order = await findOrder((await params).id);
  return (
    <form action={cancel}>
      <input type="hidden" name="order" value={order.id} />
      <button>Cancel this order of {order.total}</button>
    </form>
  );
}
