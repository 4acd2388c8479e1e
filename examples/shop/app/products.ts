import { Router } from 'express';
import multer from 'multer';
import { background, current } from 'throughline';
import { span } from 'throughline/otel';
import { db } from './database';
import { log, tenant } from './telemetry';

export function findPrice(sku: string): Promise<{ cents: number } | undefined> {
  return span('find price', { sku }, () =>
    db('products').where({ tenant: tenant.require(), sku }).first('cents'),
  );
}

function audit(action: string): void {
  void background('audit', () =>
    db('audit').insert({ tenant: tenant.require(), request_id: current()!.id, action }),
  );
}

const upload = multer({ limits: { fileSize: 2 ** 20 } });

export const products = Router().put('/:sku', upload.single('image'), async (req, res) => {
  const sku = String(req.params.sku);
  const product = { tenant: tenant.require(), sku, cents: req.body?.cents, image: req.file?.buffer };
  log.info({ sku, bytes: req.file?.size }, 'uploaded');
  log.debug({ cents: product.cents }, 'saving');
  await span('save product', { sku }, () =>
    db('products').insert(product).onConflict(['tenant', 'sku']).merge(),
  );
  audit(`saved ${sku}`);
  res.sendStatus(204);
});
