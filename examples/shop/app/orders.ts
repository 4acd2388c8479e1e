import type { Queue } from 'bullmq';
import { Router } from 'express';
import { serialize } from 'throughline';
import { db } from './database';
import { findPrice } from './products';
import type { Shipment } from './shipping';
import { log, tenant } from './telemetry';

export function orders(shipping: Queue<Shipment>): Router {
  return Router().post('/', async (req, res) => {
    const sku = String(req.body?.sku);
    const price = await findPrice(sku);
    if (price === undefined) return res.status(404).json({ error: 'There is no such product.' });

    const [{ id }] = await db('orders').insert({ tenant: tenant.require(), sku }, ['id']);
    await shipping.add('ship', { order: id, country: req.body.country, context: serialize() });
    log.info({ sku }, 'ordered');
    return res.status(201).json({ id, ...price });
  });
}
