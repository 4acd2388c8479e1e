// Takes jobs from the queue, each in the context of the request that queued it.
import { setTimeout as sleep } from 'node:timers/promises';
import { run } from 'throughline';
import { tenant } from './keys';
import { startTelemetry } from './telemetry';

export interface Job {
  readonly order: number;
  readonly context: Record<string, string>;
}

const log = startTelemetry('worker');

async function sendReceipt(order: number): Promise<void> {
  await sleep(5);
  log.info({ order }, `receipt sent for ${tenant.get()}`);
}

process.on('message', (job: Job) =>
  run({ name: 'send receipt', from: job.context }, () => sendReceipt(job.order)),
);
process.send!('ready');
