import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import express, { type Express } from 'express';
import pino from 'pino';
import { key } from 'throughline';
import { requestContext } from 'throughline/express';
import { pinoOptions } from 'throughline/logger';

const tenant = key<string>('tenant', { log: true });
export const log = pino(
  pinoOptions({ base: undefined, timestamp: false, hold: { level: 'debug' } }),
  process.stdout,
);

// Nothing below is given the request, or its id.
async function loadStock(order: number): Promise<number> {
  log.debug({ order }, 'asking the warehouse');
  await sleep(40 - order * 10);
  if (order > 3) throw new RangeError(`The warehouse has no order ${order}.`);
  log.info({ order }, 'stock loaded');
  return 3;
}

// With `env` at 'test', Express does not print errors itself.
export const app: Express = express().set('env', 'test');
app.use(requestContext());

app.get('/:tenant/orders/:id', async (req, res) => {
  tenant.set(req.params.tenant);
  log.info('received');
  const [stock] = await Promise.all([loadStock(Number(req.params.id)), readFile(__filename)]);
  res.json({ stock });
});
