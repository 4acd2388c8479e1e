import { db } from './database';
import type { Redis } from './redis';
import { log, tenant } from './telemetry';

export const SHIPPING_QUEUE = 'shipping';
export const SHIPPED_CHANNEL = 'shipped';

export interface Shipment {
  readonly order: number;
  /** What `serialize()` gave in the request that placed the order. */
  readonly context: Record<string, string>;
}

export async function ship(order: number, redis: Redis): Promise<void> {
  const [shipped] = await db.transaction((transaction) =>
    transaction('orders')
      .where({ id: order, tenant: tenant.require() })
      .update({ shipped: true }, ['tenant', 'sku']),
  );
  log.info({ sku: shipped.sku }, 'shipped');
  await redis.publish(SHIPPED_CHANNEL, JSON.stringify(shipped));
}
