import { Queue, Worker } from 'bullmq';
import { current, key, run, serialize } from '@throughline/core';
import { startRedis } from '#testing/services';
import { barrier } from '#testing/timing';
import { ended, lineage, startSdk, stopAfterTest } from './fixtures/sdk';
import { bridge } from './index';

const tenant = key<string>('tenant', { propagate: true });

test('each BullMQ job runs as the request that queued it, and a damaged one as nobody', async () => {
  startSdk();
  stopAfterTest(bridge());
  const redis = await startRedis();
  const connection = { host: '127.0.0.1', port: redis.port };
  const queue = new Queue('mail', { connection });
  const read = () => ({ id: current()!.id, traceId: current()!.traceId, tenant: tenant.get() });

  const sent: Record<string, object> = {};
  for (const name of ['a', 'b', 'c']) {
    await run({ id: name, name: `request ${name}` }, () => {
      tenant.set(`shop ${name}`);
      sent[name] = read();
      return queue.add(name, { context: serialize() });
    });
  }
  await queue.add('damaged', { context: { traceparent: 7 } });
  await queue.add('bare', {});

  const seen: Record<string, object> = {};
  const together = barrier(5);
  async function handle(name: string) {
    await together();
    seen[name] = read();
  }
  // Made inside a request, which must not rub off on any job.
  const worker = run({ id: 'owner', name: 'owner' }, () => {
    tenant.set('owner');
    return new Worker(
      'mail',
      (job) => run({ name: job.name, from: job.data.context }, () => handle(job.name)),
      { connection, concurrency: 5 },
    );
  });

  try {
    const spans = await ended(9);
    const fresh = {
      id: expect.stringMatching(/^[0-9a-f-]{36}$/),
      traceId: expect.any(String),
      tenant: undefined,
    };
    expect(seen).toEqual({ ...sent, damaged: fresh, bare: fresh });
    expect(lineage(spans)).toEqual([
      'a < request a',
      'b < request b',
      'bare',
      'c < request c',
      'damaged',
      'owner',
      'request a',
      'request b',
      'request c',
    ]);
  } finally {
    await worker.close();
    await queue.close();
    await redis.stop();
  }
});
