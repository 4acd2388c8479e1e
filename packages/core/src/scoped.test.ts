import { AsyncLocalStorage } from 'node:async_hooks';
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { node } from '#testing/program';
import { barrier } from '#testing/timing';
import { current, drain, key, observe, run, scoped, type Context } from './index';

const tenant = key<string>('tenant', { log: true });
const secret = key<string>('secret');
const kept = key<string>('kept');

test('each call has the id, the flagged keys and the kept ones, in a live scope of its own', async () => {
  const together = barrier(2);
  const listener = run({ id: 'connection' }, () => {
    tenant.set('acme');
    secret.set('s');
    kept.set('k');
    return scoped(
      'message',
      async (text: string) => {
        const atStart = [tenant.get(), secret.get(), kept.get()];
        tenant.set(text);
        await together();
        return { context: current()!, ended: current()!.ended, atStart, tenant: tenant.get() };
      },
      { keep: [kept] },
    );
  });
  const [a, b] = await Promise.all([listener('a'), run({ id: 'other' }, () => listener('b'))]);

  const both = { ended: false, atStart: ['acme', undefined, 'k'] };
  expect([a, b]).toMatchObject([
    { ...both, tenant: 'a' },
    { ...both, tenant: 'b' },
  ]);
  expect(b.context).toMatchObject({ id: 'connection', name: 'message', ended: true });
  expect(a.context).not.toBe(b.context);
  expect(a.context.traceId).not.toBe(b.context.traceId);
});

test("a call keeps `this` and its arguments, and takes nothing from the caller's stores", () => {
  const other = new AsyncLocalStorage();
  const seen: unknown[] = [];
  const emitter = new EventEmitter().on(
    'tick',
    scoped('tick', function (this: unknown, count: number) {
      seen.push([this === emitter, count, tenant.get(), other.getStore()]);
    }),
  );
  run(() => {
    tenant.set('caller');
    other.run('caller', () => emitter.emit('tick', 7));
  });
  expect(seen).toEqual([[true, 7, undefined, undefined]]);
});

test('made outside any context, it gives each call a new id', () => {
  const tick = scoped('tick', () => current()!.id);
  expect(tick()).not.toBe(tick());
});

test('a failure ends the scope and reaches the caller', async () => {
  const error = new Error('bad message');
  const end = jest.fn();
  const observer = observe({ end });
  const fail = (): never => {
    throw error;
  };
  expect(scoped('sync', fail)).toThrow(error);
  await expect(scoped('async', async () => fail())()).rejects.toBe(error);
  observer.stop();
  expect(end.mock.calls.map(([context, outcome]) => [(context as Context).name, outcome])).toEqual([
    ['sync', { failed: true, error }],
    ['async', { failed: true, error }],
  ]);
});

test('each call has a deadline of its own', async () => {
  const wait = scoped(
    'message',
    async () => {
      const { signal } = current()!;
      await once(signal, 'abort');
      return signal.reason.name;
    },
    { timeout: 1 },
  );
  expect([await wait(), await wait()]).toEqual(['TimeoutError', 'TimeoutError']);
});

test('bad arguments are refused', () => {
  expect(() => scoped((() => {}) as never, undefined as never)).toThrow('scoped(): the name must be');
  expect(() => scoped('message', () => {}, { keep: ['secret' as never] })).toThrow('an array of keys');
});

test('the listener holds neither the context that made it nor its private values', async () => {
  const { stdout } = await node(['--expose-gc', join(__dirname, 'fixtures/kept-listener.cjs')]);
  expect(stdout).toBe('r1 0\n');
});

test('drain() waits for calls, and aborts those that are late', async () => {
  let finish!: () => void;
  void scoped('message', () => new Promise<void>((resolve) => (finish = resolve)))();
  const late = scoped('stuck', () => once(current()!.signal, 'abort'))();
  const draining = drain({ timeout: 20 });
  finish();
  expect((await draining).unfinished.map(({ name }) => name)).toEqual(['stuck']);
  await late;
});

test('a call that drains does not wait for itself', async () => {
  expect(await scoped('shut down', () => drain({ timeout: 60_000 }))()).toEqual({ unfinished: [] });
});
