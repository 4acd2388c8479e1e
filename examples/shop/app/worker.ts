import { Worker } from 'bullmq';
import { run } from 'throughline';
import { closeDatabase } from './database';
import { connectRedis } from './redis';
import { ship, SHIPPING_QUEUE, type Shipment } from './shipping';
import { stopSignal } from './shutdown';
import { startTelemetry } from './telemetry';

async function main(): Promise<void> {
  const stopping = stopSignal();
  const stopTelemetry = startTelemetry();
  const redis = await connectRedis();
  const worker = new Worker<Shipment>(
    SHIPPING_QUEUE,
    ({ name, data }) => run({ from: data.context, name }, () => ship(data, redis)),
    { connection: redis, concurrency: 8 },
  );

  await stopping;
  await worker.close();
  await Promise.all([redis.close(), closeDatabase(), stopTelemetry()]);
}

void main();
