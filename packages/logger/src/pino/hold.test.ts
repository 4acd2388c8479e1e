import { once } from 'node:events';
import { get } from 'node:http';
import { current, key, recordError, run } from '@throughline/core';
import Fastify from 'fastify';
import pino, { type Logger } from 'pino';
import { requestContext } from '@throughline/fastify';
import { runScript } from '#testing/program';
import { barrier, until } from '#testing/timing';
import { destination } from '../fixtures/lines';
import { pinoOptions } from '../index';

const user = key<object>('user', { log: true });

function failing(options: Parameters<typeof pinoOptions>[0], body: (log: Logger) => unknown) {
  const out = destination();
  const log = pino(pinoOptions({ hold: {}, ...options }), out);
  run({ id: 'r1' }, () => [body(log), recordError('bad')]);
  return out.parsed();
}

test('a held line is the line that pino would have written, but for the mark', () => {
  let count = 0;
  const options = {
    timestamp: false,
    redact: ['user.pin', 'card.number', '*.secret'],
    serializers: { order: ({ id }: { id: number }) => id },
    mixin: (_: object, level: number, logger: Logger) => ({
      count: count++,
      at: level,
      from: logger.bindings().part,
    }),
    hooks: { streamWrite: (line: string) => line.replace('rude', 'r**e') },
  };
  const circular: Record<string, unknown> = {};
  circular.self = circular;
  const error = new Error('bad');
  function body(log: Logger) {
    count = 0;
    user.set({ pin: 1 });
    const child = log.child({ part: 'db' }, { msgPrefix: '[db] ' });
    child.debug({ card: { number: 4 }, a: { secret: 1 }, none: null, big: 1n }, 'rude %s %j', 'text', {
      a: 1,
    });
    child.setBindings({ later: true });
    child.debug({ order: { id: 7 } });
    log.debug(error);
    log.debug({ circular, request_id: 'mine' });
    log.debug({}, { a: 1 } as never);
    log.debug(JSON.parse('{"a":{"__proto__":{"b":1}}}'));
  }
  const written = failing({ ...options, level: 'debug' }, body);
  expect(written[0]).toMatchObject({ card: { number: '[Redacted]' }, user: { pin: '[Redacted]' } });
  expect(failing(options, body)).toEqual(written.map((line) => ({ ...line, held: true })));
});

test.each([
  ['outside any context', (debug: () => void) => debug(), []],
  ['in a healthy job', (debug: () => void) => run(debug), []],
  [
    'in a failed job',
    (debug: () => void) => run(() => [debug(), recordError('bad')]),
    [{ held: true, a: 1, count: 1 }],
  ],
])('with `hooks` replaced, a first line %s is treated as any other', (_, call, expected) => {
  const out = destination();
  let count = 0;
  const log = pino({ ...pinoOptions({ hold: {}, mixin: () => ({ count: ++count }) }), hooks: {} }, out);
  call(() => log.child({}).debug({ a: 1 }, 'first'));
  log.info('next');
  expect(out.parsed()).toMatchObject([...expected, { msg: 'next' }]);
});

test.each(['held', 'request_id'])('a held line keeps both values of a field named %s', (name) => {
  const [line] = failing({}, (log) => log.debug({ [name]: 'mine' }));
  expect(line).toMatchObject({ held: true, request_id: 'r1', [`${name}_`]: 'mine' });
});

test('a key named held does not hide the mark', () => {
  const held = key('held', { log: true });
  const [line] = failing({}, (log) => held.with('funds', () => log.debug('paid')));
  expect(line).toMatchObject({ held: true, held_: 'funds' });
});

test('a formatter runs at the call', () => {
  let step = 'call';
  const formatters = { log: (object: object) => ({ ...object, step }) };
  expect(failing({ formatters }, (log) => [log.debug('x'), (step = 'end')])).toMatchObject([
    { step: 'call' },
  ]);
});

test('a silent child holds nothing, and custom levels can be held', () => {
  expect(failing({}, (log) => log.child({}, { level: 'silent' }).debug('x'))).toEqual([]);
  const options = { customLevels: { detail: 40, note: 30, error: 10 }, useOnlyCustomLevels: true };
  const descending = {
    ...options,
    level: 'note',
    levelComparison: 'DESC' as const,
    hold: { level: 'detail' },
  };
  expect(failing(descending as never, (log: any) => log.detail('x'))).toMatchObject([
    { level: 40, held: true },
  ]);
});

test("a stream's own level still applies, and it gets each line in that line's context", () => {
  const [all, important] = [destination(), destination()];
  const seen: unknown[] = [];
  const streams = pino.multistream([
    { level: 'debug', stream: all },
    { level: 'warn', stream: important },
    { level: 'debug', stream: { write: () => void seen.push(current()?.id) } },
  ]);
  const log = pino(pinoOptions({ hold: {} }), streams);
  run({ id: 'outer' }, () => [run({ id: 'inner' }, () => log.debug('x')), log.error('y')]);
  expect([all.lines.length, important.lines.length]).toEqual([2, 1]);
  expect(seen).toEqual(['inner', 'outer']);
});

test('of transport targets, one with no level gets held lines, and one with a level does not', async () => {
  const { stdout, stderr } = await runScript(`
    const targets = [{ target: 'pino/file' }, { target: 'pino/file', level: 'info', options: { destination: 2 } }];
    const log = require('pino')(require('throughline/logger').pinoOptions({ hold: {}, transport: { targets } }));
    require('throughline').run(() => [log.debug('held'), log.error('failed')]);`);
  expect([stdout, stderr].map((text) => text.match(/(?<="msg":")\w+/g))).toEqual([
    ['held', 'failed'],
    ['failed'],
  ]);
});

test('a value that throws costs its line, and the call does not throw', () => {
  const stderr = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  const serializers = { bad: (value: any) => value.a.b };
  const lines = failing({ serializers }, (log) => [log.debug({ bad: {} }), log.debug('next')]);
  expect(stderr.mock.calls.join()).toContain('A log line could not be held.');
  stderr.mockRestore();
  expect(lines).toMatchObject([{ msg: 'next' }]);
});

test("Fastify's request.log holds lines for a 500, and not for a failed validation", async () => {
  const out = destination();
  const app = Fastify({ logger: pinoOptions({ hold: {}, stream: out }) });
  await app.register(requestContext);
  app.addHook('onRequest', async (request) => request.log.debug(request.url));
  app.get('/400', { schema: { querystring: { type: 'object', required: ['a'] } } }, async () => '');
  app.get('/500', async () => Promise.reject(new Error('bad')));
  for (const url of ['/400', '/500']) await app.inject(url);
  await until(() => out.parsed().filter(({ msg }) => msg === 'request completed').length === 2);
  expect(out.parsed().filter(({ held }) => held)).toMatchObject([{ msg: '/500', reqId: expect.any(String) }]);
});

test("a Fastify handler that throws after its client has left writes its lines, with Fastify's own lines off", async () => {
  const out = destination();
  const log = pino(pinoOptions({ hold: {} }), out);
  const arrived = barrier(2);
  const app = Fastify();
  await app.register(requestContext);
  app.get('/', async (_request, reply) => {
    log.debug('before');
    await Promise.all([once(reply.raw, 'close'), arrived()]);
    throw new Error('bad');
  });
  const request = get(await app.listen({ host: '127.0.0.1', port: 0 })).on('error', () => {});
  await arrived();
  request.destroy();
  await until(() => out.lines.length > 0).finally(() => app.close());
  expect(out.parsed()).toMatchObject([{ msg: 'before', held: true }]);
});
