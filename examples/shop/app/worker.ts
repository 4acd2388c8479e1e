import { Worker } from 'bullmq';
import { run } from 'throughline';
import { closeDatabase } from './database';
import { connectRedis } from './redis';
import { ship, SHIPPING_QUEUE, type Shipment } from './shipping';
import { stopSignal } from './shutdown';
import { log, startTelemetry } from './telemetry';

async function main(): Promise<void> {
  const stopping = stopSignal();
  const stopTelemetry = startTelemetry();
  const redis = await connectRedis();
  const worker = new Worker<Shipment>(
    SHIPPING_QUEUE,
    ({ name, data }) => run({ from: data.context, name }, () => ship(data, redis)),
    { connection: redis, concurrency: 8 },
  );
  // BullMQ emits this after the job's scope has ended, outside it.
  worker.on('failed', (job, error) =>
    run({ from: job?.data.context, name: 'failed' }, () => log.error(error)),
  );

  await stopping;
  await worker.close();
  await Promise.all([redis.close(), closeDatabase(), stopTelemetry()]);
}

void main();
