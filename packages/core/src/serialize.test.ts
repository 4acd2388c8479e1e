import { AsyncLocalStorage } from 'node:async_hooks';
import { runScript } from '#testing/program';
import { background, current, key, run, serialize } from './index';
import { existingSpanIds } from './trace';
import { storage } from './shared';

const tenant = key<string>('tenant', { propagate: true });
const cart = key<unknown>('cart', { propagate: true });
const user = key<string>('user', { log: true, span: true });
const secret = key<string>('secret');

let errors: jest.SpyInstance;
beforeEach(() => (errors = jest.spyOn(process.stderr, 'write').mockReturnValue(true)));
afterEach(() => errors.mockRestore());

const read = () => ({ id: current()!.id, trace: current()!.traceId, tenant: tenant.get(), cart: cart.get() });

test('a record carries the id, the trace and the propagate keys, and nothing else', () => {
  const [record, sent] = run({ id: 'r1' }, () => {
    tenant.set('a,b=c\r\n');
    cart.set({ items: [1, 'x'.repeat(50_000)] });
    user.set('grace');
    secret.set('hunter2');
    return [serialize(), read()] as const;
  });
  expect(Object.keys(record)).toEqual(['x-request-id', 'traceparent', 'baggage']);
  expect(JSON.stringify(record)).not.toMatch(/grace|hunter2/);
  expect(run({ from: record }, read)).toEqual(sent);
  expect(run({ from: JSON.stringify(record) }, read)).toEqual(sent);
  expect(run({ from: record, id: 'job' }, read)).toEqual({ ...sent, id: 'job' });
});

test('outside a context the record is empty', () => {
  expect(serialize()).toEqual({});
});

test('an id that no header could hold is sent in a form that is adopted', () => {
  expect(run({ from: run({ id: 'order 7\n' }, serialize) }, read).id).toBe('order_7_');
});

test('a record sets no key that is not flagged propagate', () => {
  expect(run({ from: { baggage: 'secret=x,user=y' } }, () => [secret.get(), user.get()])).toEqual([
    undefined,
    undefined,
  ]);
});

test('a value that cannot travel is reported once, and the others go', () => {
  const records = [1, 2].map(() =>
    run(() => {
      tenant.set('acme');
      cart.set(new Map([[1, 2]]));
      return serialize().baggage;
    }),
  );
  expect(records).toEqual(['tenant=acme', 'tenant=acme']);
  expect(errors.mock.calls).toEqual([[expect.stringContaining('"cart" was not sent'), expect.any(Function)]]);
});

test.each([
  [undefined],
  [null],
  [7],
  ['{"x-request-id":'],
  [[]],
  [{ 'x-request-id': 'sent', traceparent: 'junk', baggage: 'tenant=sent' }],
  [{ 'x-request-id': 'a\nb', baggage: 'tenant=sent' }],
  [{ 'x-request-id': 'sent', baggage: { tenant: 'sent' } }],
])('from %j starts fresh, and inherits nothing', (from) => {
  const other = new AsyncLocalStorage();
  other.run('outer', () =>
    run({ id: 'outer', name: 'outer' }, () => {
      tenant.set('outer');
      secret.set('outer');
      const outer = current()!;
      const inner = run({ from }, () => ({
        ...read(),
        more: [secret.get(), other.getStore()],
        scope: current()!,
      }));
      expect(inner).toMatchObject({ tenant: undefined, more: [undefined, undefined] });
      expect(inner.id).toMatch(/^[0-9a-f-]{36}$/);
      expect(inner.trace).not.toBe(outer.traceId);
      expect(inner.scope.signal).not.toBe(outer.signal);
      expect(inner.scope.name).toBe('run');
    }),
  );
});

test('no trace exists until one comes in or is used, and work that began earlier is in it', async () => {
  const existing = () => existingSpanIds(storage.getStore())?.traceId;
  await run(async () => {
    let late: string | undefined;
    const done = background('later', async () => {
      await Promise.resolve();
      late = existing();
    });
    expect(existing()).toBeUndefined();
    const { traceId } = run(() => current()!);
    await done;
    expect([existing(), late]).toEqual([traceId, traceId]);
  });
  const traceparent = `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01`;
  expect(run({ from: { traceparent } }, existing)).toBe('a'.repeat(32));
});

test('a record crosses to a worker thread and a child process', async () => {
  const { stdout, stderr } = await runScript(`
    const { fork } = require('node:child_process');
    const { Worker, workerData } = require('node:worker_threads');
    const { current, key, run, serialize } = require('throughline');
    const tenant = key('tenant', { propagate: true });
    const show = () => console.log(current().id, current().traceId, tenant.get());
    if (workerData) run({ from: workerData }, show);
    else if (process.send) run({ from: process.env.CONTEXT }, show);
    else run({ id: 'r1' }, () => {
      tenant.set('acme');
      show();
      new Worker(__filename, { workerData: serialize() });
      fork(__filename, { env: { CONTEXT: JSON.stringify(serialize()) } });
    });`);
  expect(stderr).toBe('');
  expect(stdout).toMatch(/^(r1 [0-9a-f]{32} acme\n)\1\1$/);
});
