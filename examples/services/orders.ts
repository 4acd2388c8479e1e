// Only the gateway can reach this service, so it trusts the baggage that it gets.
import { fork } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fastify from 'fastify';
import { serialize } from 'throughline';
import { requestContext } from 'throughline/fastify';
import { span } from 'throughline/otel';
import { startTelemetry } from './telemetry';
import { tenant } from './keys';
import type { Job } from './worker';

const log = startTelemetry('orders');
// The worker's message channel stands in for a broker. With BullMQ, the job's data is the same.
const queue = fork(join(__dirname, 'worker.ts'));
let lastOrder = 0;

const app = fastify().register(requestContext, { trustBaggage: true });

app.post('/orders', async (_request, reply) => {
  const order = await span('save order', () => sleep(5, ++lastOrder));
  log.info({ order }, 'order saved');
  queue.send({ order, context: serialize() } satisfies Job);
  return reply.code(201).send({ order, tenant: tenant.require() });
});

queue.once('message', async () => process.send!(await app.listen({ port: 0, host: '127.0.0.1' })));
