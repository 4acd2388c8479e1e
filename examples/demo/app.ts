import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import express, { type Express } from 'express';
import pino from 'pino';
import { key } from 'throughline';
import { requestContext } from 'throughline/express';
import { pinoOptions } from 'throughline/logger';

const tenant = key<string>('tenant', { log: true });
const log = pino(pinoOptions({ base: undefined, timestamp: false }), process.stdout);

// Nothing below is given the request, or its id.
async function loadStock(order: number): Promise<number> {
  await sleep(40 - order * 10);
  log.info({ order }, 'stock loaded');
  return 3;
}

export const app: Express = express();
app.use(requestContext());

app.get('/:tenant/orders/:id', async (req, res) => {
  tenant.set(req.params.tenant);
  log.info('received');
  const [stock] = await Promise.all([loadStock(Number(req.params.id)), readFile(__filename)]);
  res.json({ stock });
});
