import { key, observe, run } from '@throughline/core';
import { shared, type SpanIds, type SpanSource } from '@throughline/core/internal';
import { withContext } from '@throughline/http';
import fc from 'fast-check';
import pino10, { type LoggerOptions } from 'pino';
import pino9 from 'pino9';
import { AWKWARD_VALUES, destination, UNSAFE_CHARACTER, UNSAFE_TEXT } from '../fixtures/lines';
import { pinoOptions } from '../index';

const tenant = key<unknown>('tenant', { log: true });
const user = key<unknown>('user', { log: true });
const secret = key<string>('secret');
const inRequest = (fn: () => void) => run({ id: 'r1' }, fn);

describe.each([
  ['9', pino9 as unknown as typeof pino10],
  ['10', pino10],
])('pino %s', (major, pino) => {
  function setUp(options: LoggerOptions = pinoOptions()) {
    const out = destination();
    const log = pino(options, out);
    /** The lines, less what pino puts in each. */
    const rest = () =>
      out.parsed().map(({ level: _level, time: _time, pid: _pid, hostname: _hostname, ...others }) => others);
    return { log, out, rest };
  }

  test('is the version that it claims', () => expect(pino.version.split('.')[0]).toBe(major));

  test('an id that is given to run() stays text, inside a request too', async () => {
    const { log, rest } = setUp();
    const line = () => run({ id: 'a"\n' }, () => log.info('paid'));
    line();
    await withContext(() => (line(), new Response()))(new Request('http://localhost/'));
    expect(rest()).toEqual([1, 2].map(() => ({ request_id: 'a"\n', msg: 'paid' })));
  });

  test('a binding is checked again once a key has its name', () => {
    const { log, out } = setUp();
    const child = log.child({ [`shop${major}`]: 'bound' });
    inRequest(() => child.info('before'));
    const shop = key(`shop${major}`, { log: true });
    inRequest(() => (shop.set('mine'), child.info('after')));
    expect(out.parsed()[1]).toMatchObject({ [shop.name]: 'mine', [`${shop.name}_`]: 'bound' });
  });

  test('each line has the id and the logged keys as they are at the call', () => {
    const { log, rest } = setUp();
    inRequest(() => {
      log.info('first');
      tenant.set('acme');
      secret.set('hidden');
      log.warn({ a: 1 }, 'with %s', 'format');
      run({ id: 'r2' }, () => {
        tenant.set(7);
        log.fatal('nested');
      });
      key('late' + major, { log: true }).set(false);
      log.info('last');
    });
    log.info('outside');
    expect(rest()).toEqual([
      { request_id: 'r1', msg: 'first' },
      { request_id: 'r1', tenant: 'acme', a: 1, msg: 'with format' },
      { request_id: 'r2', tenant: 7, msg: 'nested' },
      { request_id: 'r1', tenant: 'acme', ['late' + major]: false, msg: 'last' },
      { msg: 'outside' },
    ]);
  });

  test('a child that logs first binds its whole family, once', () => {
    const { log, rest } = setUp(pinoOptions(pinoOptions()));
    const sibling = log.child({ b: 2 }, { level: 'debug' });
    inRequest(() => {
      log.child({ a: 1 }).child({}).info({});
      sibling.debug({});
      log.info({});
    });
    expect(rest()).toEqual([{ request_id: 'r1', a: 1 }, { request_id: 'r1', b: 2 }, { request_id: 'r1' }]);
  });

  test('an object that changes is not served stale', () => {
    const { log, rest } = setUp();
    inRequest(() => {
      const value = { roles: ['a'] };
      user.set(value);
      log.info({});
      value.roles.push('b');
      log.info({});
    });
    expect(rest().map((line) => line.user.roles)).toEqual([['a'], ['a', 'b']]);
  });

  test('the trace fields follow the active span, inside a context or not', () => {
    const { log, rest } = setUp(pinoOptions({ fields: { requestId: 'reqId', spanId: 'span.id' } }));
    let span: SpanIds | undefined;
    inRequest(() => {
      shared.spans = { active: () => span } as unknown as SpanSource;
      for (const spanId of ['s1', undefined, 's2']) {
        span = spanId === undefined ? undefined : { traceId: 't', spanId, traceFlags: 1 };
        log.info({});
      }
      shared.spans = undefined;
    });
    shared.spans = { active: () => span } as unknown as SpanSource;
    log.info({});
    shared.spans = undefined;
    expect(rest()).toEqual([
      { reqId: 'r1', trace_id: 't', 'span.id': 's1', trace_flags: '01' },
      { reqId: 'r1' },
      { reqId: 'r1', trace_id: 't', 'span.id': 's2', trace_flags: '01' },
      { trace_id: 't', 'span.id': 's2', trace_flags: '01' },
    ]);
  });

  test('observers hear one read for a line, and none for a level that is off', () => {
    const { log } = setUp();
    const read = jest.fn();
    const observing = observe({ read });
    log.info('on');
    log.debug('off');
    observing.stop();
    expect(read).toHaveBeenCalledTimes(1);
  });

  const OWN_OPTIONS: Array<[string, LoggerOptions, object]> = [
    ['mixin', { mixin: (_, level) => ({ m: level }) }, { m: 30 }],
    ['timestamp', { timestamp: () => ',"at":"now"' }, { at: 'now' }],
    ['no timestamp or base', { timestamp: false, base: null }, {}],
    ['base', { base: { app: 'shop', request_id: 'none' } }, { app: 'shop', request_id_: 'none' }],
    ['mixin and timestamp', { mixin: () => ({ m: 1 }), timestamp: () => ',"at":1' }, { m: 1, at: 1 }],
    [
      'logMethod',
      {
        hooks: {
          logMethod(_, method) {
            method.call(this, { a: 2 });
          },
        },
      },
      { a: 2 },
    ],
    ['streamWrite', { hooks: { streamWrite: (line) => line.replace('acme', 'x') } }, { tenant: 'x' }],
    ['formatters', { formatters: { log: (object) => ({ ...object, tenant: 'f' }) } }, { tenant_: 'f' }],
    ['a quiet formatter', { formatters: { log: (object) => object } }, {}],
    ['nestedKey', { nestedKey: 'data' }, { a: undefined, data: { a: 1 } }],
    ['serializers', { serializers: { user: ({ id }) => ({ id }) } }, { user: { id: 1 } }],
    [
      'redact',
      { redact: ['tenant', 'user.pin'] },
      { tenant: '[Redacted]', user: { id: 1, pin: '[Redacted]' } },
    ],
    ['a wildcard', { redact: ['*.pin'] }, { user: { id: 1, pin: '[Redacted]' } }],
    [
      'remove',
      { redact: { paths: ['tenant', 'user.pin'], remove: true } },
      { tenant: undefined, user: { id: 1 } },
    ],
    ['a censor', { redact: { paths: ['tenant'], censor: (value) => String(value)[0] } }, { tenant: 'a' }],
  ];
  describe.each([
    ['passed in', (own: LoggerOptions) => pinoOptions(own)],
    ['after the spread', (own: LoggerOptions) => ({ ...pinoOptions(), ...own })],
  ])("the user's options, %s", (_, combine) => {
    test.each(OWN_OPTIONS)('%s', (_name, own, changes) => {
      const { log, rest } = setUp(combine(own));
      const value = Object.freeze({ id: 1, pin: 1234 });
      inRequest(() => {
        tenant.set('acme');
        user.set(value);
        log.info({ a: 1 });
        log.child({}).info({ a: 1 });
      });
      const line = { request_id: 'r1', tenant: 'acme', user: value, a: 1, ...changes };
      expect(rest()).toEqual([line, line]);
    });
  });

  test("one logger's rendering is never used by another that redacts", () => {
    const { log, rest } = setUp();
    const other = setUp(pinoOptions({ redact: ['tenant'] }));
    inRequest(() => {
      tenant.set('acme');
      log.info({});
      log.child({}, { redact: ['tenant'] }).info({ tenant: 'mine' });
      log.child({}, { serializers: { tenant: () => 'short' } }).info({});
      log.info({});
      other.log.info({});
    });
    expect(rest().map((line) => line.tenant)).toEqual(['acme', '[Redacted]', 'short', 'acme']);
    expect(rest()[1]).not.toHaveProperty('tenant_');
    expect(other.rest()[0].tenant).toBe('[Redacted]');
  });

  test("a child's own redaction does not uncover what its parent hides", () => {
    const { log, rest } = setUp(pinoOptions({ redact: ['tenant', 'user.pin'] }));
    inRequest(() => {
      tenant.set('acme');
      user.set({ id: 1, pin: 2, email: 3 });
      log
        .child({}, { redact: { paths: ['*.email'], remove: true } })
        .child({})
        .info({});
    });
    expect(rest()).toEqual([{ request_id: 'r1', tenant: '[Redacted]', user: { id: 1, pin: '[Redacted]' } }]);
  });

  test('a mixin may call ours with no arguments', () => {
    const ours = pinoOptions();
    const { log, rest } = setUp({ ...ours, mixin: () => ({ ...(ours.mixin as () => object)(), m: 1 }) });
    inRequest(() => log.info({}));
    expect(rest()).toEqual([{ request_id: 'r1', m: 1 }]);
  });

  test('the context keeps a name that others want, and their values move aside', () => {
    const { log, rest } = setUp(pinoOptions({ mixin: () => ({ tenant: 'mixed' }) }));
    const kept = log.child({ request_id: 'old' });
    inRequest(() => {
      kept.info({ request_id: 'call', nested: { a: 1, request_id: 'deep' } });
      tenant.set('acme');
      log.child({ request_id: 'r1' }).info({ tenant: 'acme' });
      log.info({});
      log.setBindings({ request_id: 'set' });
      log.info({ tenant: undefined });
    });
    expect(rest()).toEqual([
      {
        request_id: 'r1',
        request_id_: 'old',
        request_id__: 'call',
        tenant: 'mixed',
        nested: { a: 1, request_id: 'deep' },
      },
      { request_id: 'r1', tenant: 'acme' },
      { request_id: 'r1', tenant: 'acme', tenant_: 'mixed' },
      { request_id: 'r1', request_id_: 'set', tenant: 'acme' },
    ]);
  });

  test('whatever the bindings and the call hold, the id is right, once, and nothing is lost', () => {
    const members = fc.dictionary(fc.constantFrom('request_id', 'tenant'), fc.jsonValue({ maxDepth: 2 }));
    const check = fc.property(members, members, fc.string(), (bindings, object, message) => {
      const { log, rest } = setUp();
      inRequest(() => {
        tenant.set('acme');
        log.child({ ...bindings }).info(object, '%s', message);
      });
      const [line] = rest();
      expect(line).toMatchObject({ request_id: 'r1', tenant: 'acme', msg: message });
      for (const value of [...Object.values(bindings), ...Object.values(object)])
        expect(Object.values(line).map((kept) => JSON.stringify(kept))).toContain(JSON.stringify(value));
    });
    fc.assert(check, { seed: 1, numRuns: 200 });
  });

  test("a key gives way to pino's own names and to the ids, and is still redacted", () => {
    const { log, out } = setUp(pinoOptions({ redact: ['err'] }));
    const names = ['level', 'time', 'msg', 'pid', 'hostname', 'request_id', '__proto__'];
    inRequest(() => {
      for (const name of [...names, 'err', 'constructor', 'a"(\n']) key(name, { log: true }).set('mine');
      log.info('text');
    });
    expect(out.parsed()).toEqual([
      {
        ...Object.fromEntries(names.map((name) => [`${name}_`, 'mine'])),
        level: 30,
        time: expect.any(Number),
        pid: process.pid,
        hostname: expect.any(String),
        request_id: 'r1',
        msg: 'text',
        err_: '[Redacted]',
        constructor: 'mine',
        'a"(\n': 'mine',
      },
    ]);
  });

  test.each(AWKWARD_VALUES)('logs %s', (_, make, shown) => {
    const { log, rest } = setUp(pinoOptions({ redact: ['user.none'] }));
    inRequest(() => {
      tenant.set(make());
      user.set(make());
      log.info({});
    });
    expect(rest()).toEqual([{ request_id: 'r1', tenant: shown, user: shown }]);
  });

  test('a serializer that throws is reported, and the line is written', () => {
    const stderr = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    shared.reported.clear();
    const { log, rest } = setUp(pinoOptions({ serializers: { user: (value) => value.a.b } }));
    inRequest(() => {
      user.set({});
      log.info({});
    });
    expect(rest()).toEqual([{ request_id: 'r1', user: '[Unreadable]' }]);
    expect(stderr).toHaveBeenCalledWith(
      expect.stringContaining('log field "user" failed'),
      expect.any(Function),
    );
    stderr.mockRestore();
  });

  test('no value or id forges a line, and each reads back whole', () => {
    const { log, out, rest } = setUp();
    run({ id: UNSAFE_TEXT }, () => {
      tenant.set(UNSAFE_TEXT);
      user.set({ [UNSAFE_TEXT]: UNSAFE_TEXT });
      log.info({});
    });
    expect(out.lines[0]!.slice(0, -1)).not.toMatch(UNSAFE_CHARACTER);
    expect(rest()).toEqual([
      { request_id: UNSAFE_TEXT, tenant: UNSAFE_TEXT, user: { [UNSAFE_TEXT]: UNSAFE_TEXT } },
    ]);
  });
});

test.each([
  [pino10({ enabled: false }), /must be an object of pino's options/],
  [{ mixin: 'x' }, /"mixin" must be a function/],
  [{ fields: { request_id: 'x' } }, /no option 'request_id'. It takes: requestId, traceId, spanId/],
  [{ fields: { requestId: '' } }, /"requestId" must be a string/],
  [{ fields: { requestId: 'span_id' } }, /each id a different name/],
])('bad options throw at set-up (%#)', (options, message) => {
  expect(() => pinoOptions(options as never)).toThrow(message);
});
