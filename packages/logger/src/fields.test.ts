import { key, run } from '@throughline/core';
import { AWKWARD_VALUES } from './fixtures/lines';
import { logFields } from './index';
import { MAX_DEPTH, MAX_MEMBERS } from './plain-data';

const tenant = key<unknown>('tenant', { log: true });

function shown(value: unknown) {
  return run(() => {
    tenant.set(value);
    return logFields().tenant;
  });
}

test('gives a new object of the id and the logged keys, empty outside a context', () => {
  expect(logFields()).toEqual({});
  run({ id: 'r1' }, () => {
    key('secret').set('hidden');
    tenant.set('a\nb');
    logFields().request_id = 'changed';
    expect(logFields()).toEqual({ request_id: 'r1', tenant: 'a\\nb' });
    expect(logFields({ fields: { requestId: 'tenant' } })).toEqual({ tenant: 'r1', tenant_: 'a\\nb' });
  });
});

test('a trace brings its ids and its flags', () => {
  const from = { traceparent: `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01` };
  expect(run({ from }, () => logFields())).toMatchObject({ trace_id: 'a'.repeat(32), trace_flags: '01' });
});

test('a Map past the limit is read no further than it is logged', () => {
  let read = 0;
  const map = new Map(Array.from({ length: 4 * MAX_MEMBERS }, (_, index) => [`k${index}`, index]));
  const entries = map.entries();
  map[Symbol.iterator] = function* () {
    for (const entry of entries) yield (read++, entry);
    return undefined;
  };
  expect(Object.values(shown(map) as object).slice(-2)).toEqual([MAX_MEMBERS - 1, '[Truncated]']);
  expect(read).toBe(MAX_MEMBERS + 1);
});

test('a bad option throws', () => {
  expect(() => logFields({ field: {} } as never)).toThrow("there is no option 'field'. It takes: fields.");
});

test.each(AWKWARD_VALUES)('copies %s', (_, make, expected) => expect(shown(make())).toEqual(expected));

test('an object that appears twice is no cycle, and a member named __proto__ stays data', () => {
  const twice = JSON.parse('{"__proto__":{"a":1}}');
  expect(JSON.stringify(shown([twice, twice]))).toBe(JSON.stringify([twice, twice]));
});

test('a toJSON() that logs does not call itself for ever', () => {
  const toJSON = jest.fn(() => logFields().tenant);
  expect(shown({ toJSON })).toBe('[Circular]');
  expect(toJSON).toHaveBeenCalledTimes(1);
});

test('a value past the limits is cut, and says so', () => {
  let deep: unknown = 1;
  for (let depth = 0; depth < 100_000; depth++) deep = [deep];
  expect(JSON.stringify(shown(deep))).toBe(`${'['.repeat(MAX_DEPTH)}"[Truncated]"${']'.repeat(MAX_DEPTH)}`);

  let doubling: unknown = 1;
  for (let depth = 0; depth < 30; depth++) doubling = { a: doubling, b: doubling };
  expect(JSON.stringify(shown(doubling)).length).toBeLessThan(MAX_MEMBERS * 20);

  expect(shown(Buffer.alloc(MAX_MEMBERS))).not.toContain('[Truncated]');
  expect(shown(Buffer.alloc(10_000_000))).toEqual([...Buffer.alloc(MAX_MEMBERS), '[Truncated]']);
});
