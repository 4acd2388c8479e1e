import { Writable } from 'node:stream';
import { types } from 'node:util';
import { current, key, run } from '@throughline/core';
import pino from 'pino';
import winston, { createLogger, format, transports, type Logform } from 'winston';
import { until } from '#testing/timing';
import { AWKWARD_VALUES, destination, UNSAFE_CHARACTER, UNSAFE_TEXT } from '../fixtures/lines';
import { bindWinston } from '../index';

const tenant = key<unknown>('tenant', { log: true });
const inRequest = (fn: () => unknown, id = 'r1') => run({ id }, () => void fn());

function setUp(loggerFormat: Logform.Format = format.json(), transportFormat?: Logform.Format) {
  const out = destination();
  const stream = new Writable({
    write(chunk, _, done) {
      out.write(String(chunk));
      done();
    },
  });
  const transport = new transports.Stream({ stream, eol: '\n', format: transportFormat });
  const unbound = createLogger({ format: loggerFormat, transports: [transport] });
  const written = async (count: number) => {
    await until(() => out.lines.length >= count);
    return out;
  };
  return { unbound, transport, written };
}

function setUpBound(...formats: Parameters<typeof setUp>) {
  const { unbound, written } = setUp(...formats);
  return { log: bindWinston(unbound), written };
}

test('every form of call carries the fields, and a call outside has none', async () => {
  const { log, written } = setUpBound(format.combine(format.splat(), format.json()));
  const calls = [
    () => log.info('text'),
    () => log.warn('text', { a: 1 }),
    () => log.error('%s', 'text'),
    () => log.info({ message: 'text' }),
    () => log.log('info', 'text'),
    () => log.log('info', { message: 'text' }),
    () => log.log({ level: 'info', message: 'text' }),
    () => log.write({ level: 'info', message: 'text' }),
    () => log.child({ a: 1 }).child({ b: 2 }).info('text'),
    () => log.startTimer().done({ message: 'text' }),
    () => log.profile('text').profile('text'),
  ];
  inRequest(() => {
    tenant.set('acme');
    for (const call of calls) call();
  });
  log.info('outside');
  expect((await written(calls.length + 1)).parsed()).toEqual([
    ...calls.map(() => expect.objectContaining({ request_id: 'r1', tenant: 'acme', message: 'text' })),
    { level: 'info', message: 'outside' },
  ]);
});

test('binding a child, or binding twice, binds the family once', async () => {
  const { unbound, written } = setUp();
  const child = unbound.child({ a: 1 });
  expect(bindWinston(child, { fields: { requestId: 'reqId' } })).toBe(child);
  expect(bindWinston(unbound)).toBe(unbound);
  inRequest(() => [child.info('x'), unbound.info('x')]);
  const line = { level: 'info', message: 'x', reqId: 'r1' };
  expect((await written(2)).parsed()).toEqual([{ ...line, a: 1 }, line]);
});

test("winston's default logger can be bound", async () => {
  const { transport, written } = setUp();
  bindWinston(winston).add(transport);
  inRequest(() => winston.info('x'));
  expect((await written(1)).parsed()).toMatchObject([{ request_id: 'r1' }]);
});

test('no id sticks to an object that requests share', async () => {
  const { log, written } = setUpBound();
  const frozen = Object.freeze({ a: 1 });
  const entry = { level: 'info', message: 'x' };
  const error = new Error('x');
  const logAll = () => [log.info('x', frozen), log.log(entry), log.error(error)];
  inRequest(logAll, 'r1');
  inRequest(logAll, 'r2');
  logAll();
  const lines = (await written(9)).parsed();
  expect(lines.map((line) => line.request_id)).toEqual(['r1', 'r2', undefined].flatMap((id) => [id, id, id]));
  expect(JSON.stringify(lines)).not.toContain('request_id_');
});

test('an Error is still an Error to the formats', async () => {
  const { log, written } = setUpBound(
    format.combine(format.errors({ stack: true, cause: true } as object), format.json()),
  );
  const error = new Error('bad', { cause: 'why' });
  const abort = new DOMException('gone', 'AbortError');
  Object.setPrototypeOf(Object.getPrototypeOf(abort), Error.prototype); // Jest's realm has its own Error.
  inRequest(() => [log.error(error), log.error(abort)]);
  expect((await written(2)).parsed()).toMatchObject([
    { request_id: 'r1', message: 'bad', stack: error.stack, cause: 'why' },
    { request_id: 'r1', message: 'gone' },
  ]);
});

class ApiError extends Error {
  #status = 502;
  get status() {
    return this.#status;
  }
  get summary() {
    return `failed: ${this.message}`;
  }
  describe() {
    return `status ${this.#status}`;
  }
}
const statuses = new WeakMap<object, number>();
class OldApiError extends Error {
  get status() {
    return statuses.get(this);
  }
}
const oldApiError = () => {
  const error = new OldApiError('bad');
  statuses.set(error, 502);
  return error;
};

test.each([
  ['a getter and a method with private state', () => new ApiError('bad')],
  ['a getter with its state in a WeakMap', oldApiError],
  ['a hidden member', () => Object.defineProperty(new Error('bad'), 'status', { value: 502 })],
  ['a hidden getter', () => Object.defineProperty(new Error('bad'), 'status', { get: () => 502 })],
  ['a hidden member and no class', () => Object.defineProperty({ message: 'bad' }, 'status', { value: 502 })],
])('a format sees the same of an error with %s, bound or not', async (_, make) => {
  const describe = format.printf((info: any) => {
    info.message = 'changed';
    const names = Object.getOwnPropertyNames(info).filter((name) => name !== 'request_id');
    const kind = [info.constructor.name, types.isNativeError(info), String(info)];
    return JSON.stringify([
      info.status,
      info.summary,
      info.describe?.(),
      info.stack?.split('\n')[1],
      names.sort(),
      kind,
    ]);
  });
  const { unbound, written } = setUp(describe);
  for (const bind of [() => unbound, () => bindWinston(unbound)]) inRequest(() => bind().error(make()));
  const [without, bound] = (await written(2)).parsed();
  expect(without[0]).toBe(502);
  expect(bound).toEqual(without);
});

test('an entry with a toJSON() of its own keeps the fields', async () => {
  class Failure extends Error {
    #status = 502;
    toJSON() {
      return { status: this.#status, request_id: 'theirs' };
    }
  }
  const { log, written } = setUpBound();
  inRequest(() => log.error(new Failure('bad')));
  expect((await written(1)).parsed()).toEqual([{ status: 502, request_id: 'r1', request_id_: 'theirs' }]);
});

const merging = () => format.combine(format.errors(), format.splat(), format.json());

test.each([
  ['logger', () => setUpBound(merging())],
  ['transport', () => setUpBound(format((info) => info)(), merging())],
])("the context keeps its names, though the %s's formats merge late", async (_, make) => {
  const { log, written } = make();
  const theirs = Object.freeze({ request_id: 'theirs' });
  inRequest(() => {
    log.info('x', theirs);
    log.info('%s', 'x', theirs);
    log.child(theirs).info('x');
    log.log({ level: 'info', message: Object.assign(new Error('x'), theirs) as never });
    log.info('x', { request_id: 'r1' });
  });
  const line = { level: 'info', message: 'x', request_id: 'r1' };
  const moved = { ...line, request_id_: 'theirs' };
  expect((await written(5)).parsed()).toEqual([moved, moved, moved, moved, line]);
});

test("a key gives way to winston's own names", async () => {
  const { log, written } = setUpBound();
  inRequest(() => {
    for (const name of ['level', 'message', '__proto__']) key(name, { log: true }).set({ a: 1 });
    log.info('x');
  });
  expect((await written(1)).parsed()).toEqual([
    {
      level: 'info',
      message: 'x',
      request_id: 'r1',
      level_: { a: 1 },
      message_: { a: 1 },
      __proto___: { a: 1 },
    },
  ]);
});

test('a format that runs late sees an object as it was at the call', async () => {
  const { log, written } = setUpBound();
  log.cork();
  inRequest(() => {
    const value = { plan: 'free' };
    tenant.set(value);
    log.info('x');
    value.plan = 'paid';
  });
  inRequest(() => log.uncork(), 'r2');
  expect((await written(1)).parsed()).toMatchObject([{ request_id: 'r1', tenant: { plan: 'free' } }]);
});

test.each(['before', 'after'])(
  'a slow transport, added %s binding, is never in another request',
  async (when) => {
    const formatted: unknown[][] = [];
    const sent: unknown[][] = [];
    const slow = new transports.Console({
      log(info, done) {
        sent.push([info.message, current()?.id]);
        setImmediate(done);
      },
    });
    const log = createLogger({
      format: format((info) => (formatted.push([info.message, current()?.id]), info))(),
      transports: when === 'before' ? [slow] : [],
    });
    bindWinston(log);
    if (when === 'after') log.add(slow);
    const ids = Array.from({ length: 100 }, (_, index) => `r${index}`);
    for (const id of ids) inRequest(() => log.info(id), id);
    await until(() => sent.length === ids.length);
    expect(formatted).toEqual(ids.map((id) => [id, id]));
    expect(sent[0]).toEqual(['r0', 'r0']);
    expect(sent.filter(([own, seen]) => seen !== undefined && seen !== own)).toEqual([]);
  },
);

test.each(AWKWARD_VALUES)('logs %s', async (_, make, shown) => {
  const { log, written } = setUpBound();
  inRequest(() => [tenant.set(make()), log.info('x')]);
  expect((await written(1)).parsed()[0].tenant).toEqual(shown);
});

test.each([
  ['json', format.json()],
  ['simple', format.simple()],
  ['logstash', format.logstash()],
  ['printf', format.printf((info) => `${info.request_id as string} ${info.tenant as string}`)],
])('no value or id forges a line in the %s format', async (_, lineFormat) => {
  const { log, written } = setUpBound(lineFormat);
  const values = [
    UNSAFE_TEXT,
    [UNSAFE_TEXT],
    { [UNSAFE_TEXT]: 1 },
    Symbol(UNSAFE_TEXT),
    new Error(UNSAFE_TEXT),
  ];
  for (const value of values) inRequest(() => [tenant.set(value), log.info('x')], UNSAFE_TEXT);
  for (const line of (await written(values.length)).lines) {
    expect(line).toContain('a\\n{');
    expect(line.slice(0, -1)).not.toMatch(UNSAFE_CHARACTER);
  }
});

test('JSON reads a line break back as it was', async () => {
  const { log, written } = setUpBound();
  inRequest(() => [tenant.set('é\nb'), log.info('x')]);
  expect((await written(1)).parsed()[0].tenant).toBe('é\nb');
});

test.each([[undefined], [{}], [pino({ enabled: false })]])(
  'refuses what is no winston logger (%#)',
  (value) => {
    expect(() => bindWinston(value as never)).toThrow('must be a logger made by winston.createLogger()');
  },
);
