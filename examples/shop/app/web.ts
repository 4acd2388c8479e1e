import { once } from 'node:events';
import { Queue } from 'bullmq';
import compression from 'compression';
import express, { type ErrorRequestHandler } from 'express';
import { current, drain } from 'throughline';
import { requestContext } from 'throughline/express';
import { accounts } from './accounts';
import { closeDatabase } from './database';
import { events } from './events';
import { orders } from './orders';
import { products } from './products';
import { quotes, sockets, upgradeThrough } from './quotes';
import { connectRedis } from './redis';
import { SHIPPING_QUEUE, type Shipment } from './shipping';
import { stopSignal } from './shutdown';
import { log, startTelemetry } from './telemetry';

const GRACE_MS = 2000;

// The request's summary line has the error.
const answerError: ErrorRequestHandler = (error, _req, res, _next) => {
  res.status(error.status ?? 500).json({ error: 'The request failed.', id: current()?.id });
};

async function main(): Promise<void> {
  const stopping = stopSignal();
  const stopTelemetry = startTelemetry();
  const [redis, subscriber] = await Promise.all([connectRedis(), connectRedis()]);
  const shipping = new Queue<Shipment>(SHIPPING_QUEUE, { connection: redis });

  const app = express()
    .use(requestContext(), compression(), express.json(), accounts(redis))
    .use('/products', products)
    .use('/orders', orders(shipping))
    .get('/events', await events(subscriber))
    .get('/quotes', quotes)
    .use(answerError);
  const server = app.listen(Number(process.env.PORT ?? 3000), '127.0.0.1').on('upgrade', upgradeThrough(app));
  await once(server, 'listening');
  log.info({ address: server.address() }, 'listening');

  await stopping;
  for (const socket of sockets.clients) socket.close(1001);
  setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
  await once(server.close(), 'close');
  await drain();
  await shipping.close();
  await Promise.all([redis.close(), subscriber.close(), closeDatabase(), stopTelemetry()]);
}

void main();
