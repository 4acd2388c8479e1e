import { db } from './database';
import type { Redis } from './redis';
import { log, tenant } from './telemetry';

export const SHIPPING_QUEUE = 'shipping';
export const SHIPPED_CHANNEL = 'shipped';
const COUNTRIES = ['DE', 'FR', 'NL'];

export interface Shipment {
  readonly order: number;
  readonly country: string;
  /** What `serialize()` gave in the request that placed the order. */
  readonly context: Record<string, string>;
}

export async function ship({ order, country }: Shipment, redis: Redis): Promise<void> {
  log.debug({ country }, 'choosing a carrier');
  if (!COUNTRIES.includes(country)) throw new Error(`No carrier goes to ${country}.`);
  const [shipped] = await db.transaction((transaction) =>
    transaction('orders')
      .where({ id: order, tenant: tenant.require() })
      .update({ shipped: true }, ['tenant', 'sku']),
  );
  log.info({ sku: shipped.sku }, 'shipped');
  await redis.publish(SHIPPED_CHANNEL, JSON.stringify(shipped));
}
