import { get, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { background, key, run } from '@throughline/core';
import { requestContext } from '@throughline/express';
import express, { type Express } from 'express';
import { config, createLogger, format, transports } from 'winston';
import { listen, send } from '#testing/http';
import { runScript } from '#testing/program';
import { barrier, until } from '#testing/timing';
import { UNSAFE_CHARACTER, UNSAFE_TEXT } from '../fixtures/lines';
import { LOGGERS, type TestLogger } from '../fixtures/loggers';
import { logRequests, type LogRequestsOptions } from '../index';

const tenant = key<string>('tenant', { log: true });
const clashing = ['job', 'status', 'level'].map((name) => key<string>(name, { log: true }));
const stops: Array<{ stop(): void }> = [];
afterEach(() => stops.splice(0).forEach((summaries) => summaries.stop()));

function summarising(logger: TestLogger, options?: LogRequestsOptions) {
  stops.push(logRequests(logger.raw, options));
  async function written(count: number) {
    await until(async () => (await logger.lines()).length >= count);
    return logger.lines();
  }
  return { ...logger, written };
}

function serve(route: (app: Express) => unknown, timeout?: number) {
  const app = express().set('env', 'test').use(requestContext({ timeout }));
  route(app);
  return listen(app);
}

function failJob(error: unknown, name?: string) {
  return run({ name }, async () => Promise.reject(error)).catch(() => {});
}

describe.each(LOGGERS)('%s', (_, create) => {
  test.each([undefined, 'unbound'] as const)(
    'a request gets one line, with its last keys (%s)',
    async (options) => {
      const { written } = summarising(create(options));
      const origin = await serve((app) => {
        app.use((_req, _res, next) => run(next));
        app.get('/orders/:id', async (_req, res) => {
          await run(() => sleep(20));
          tenant.set('acme');
          res.status(201).end();
        });
      });
      await send(`${origin}/orders/7?token=secret`, { headers: { 'x-request-id': 'r1' } });
      const [{ time: _time, timestamp: _timestamp, pid: _pid, hostname: _hostname, ...line }, ...others] =
        await written(1);
      expect(line).toEqual({
        level: 'info',
        message: 'request completed',
        request_id: 'r1',
        tenant: 'acme',
        method: 'GET',
        route: '/orders/:id',
        path: '/orders/7',
        status: 201,
        duration_ms: expect.any(Number),
        outcome: 'ok',
        outbound_calls: 0,
        outbound_ms: 0,
      });
      expect(line.duration_ms).toBeGreaterThan(15);
      expect(others).toEqual([]);
    },
  );

  test.each([undefined, 'unbound'] as const)(
    "a key with a name of the line's loses no value (%s)",
    async (options) => {
      const { written } = summarising(create(options));
      run({ name: 'import' }, () => clashing.forEach((each) => each.set('mine')));
      expect(await written(1)).toMatchObject([
        { job: 'mine', job_: 'import', status: 'mine', level: 'info', level_: 'mine' },
      ]);
    },
  );

  test('the level follows the outcome', async () => {
    const { written } = summarising(create());
    const arrived = barrier(2);
    const origin = await serve((app) => {
      app.get('/throws', () => Promise.reject(new TypeError('bad', { cause: new Error('why') })));
      app.get('/503', (_req, res) => res.status(503).end());
      app.get('/hangs', arrived);
    });
    for (const path of ['/throws', '/503', '/none']) await send(origin + path);
    const hanging = get(`${origin}/hangs`).on('error', () => {});
    await arrived();
    hanging.destroy();
    await written(4);
    await send(await serve((app) => app.use((_req, res) => setTimeout(() => res.end(), 20)), 1));
    const lines = await written(5);
    expect(lines.map(({ level, outcome, status }) => [level, outcome, status])).toEqual([
      ['error', 'error', 500],
      ['error', 'error', 503],
      ['warn', 'rejected', 404],
      ['warn', 'aborted', undefined],
      ['error', 'timeout', 200],
    ]);
    expect(lines[0].err).toMatchObject({ name: 'TypeError', stack: expect.stringContaining(__filename) });
    expect(JSON.stringify(lines[0].err)).toContain('why');
  });

  test('an upload that its client gives up is an abort, and an error in mid-response is a failure', async () => {
    const { written } = summarising(create());
    const arrived = barrier(2);
    const origin = await serve((app) => {
      app.post('/', (_req, _res, next) => (next(), arrived()), express.json());
      app.get('/', (_req, res, next) => res.write('begun', () => next(new Error('bad'))));
    });
    const upload = request(origin, { method: 'POST', headers: { 'content-type': 'application/json' } });
    upload.on('error', () => {}).write('{');
    await arrived();
    upload.destroy();
    await written(1);
    await send(origin).catch(() => {});
    expect(await written(2)).toMatchObject([{ outcome: 'aborted' }, { outcome: 'error', status: 200 }]);
  });

  test('a job and its background work get a line each, until stop()', async () => {
    const { written } = summarising(create());
    await run({ id: 'j1', name: 'import' }, () => background('mail', () => {}));
    await failJob('not an Error', 'export');
    stops[0]!.stop();
    run(() => {});
    expect(await written(3)).toMatchObject([
      { request_id: 'j1', job: 'mail', message: 'job completed' },
      { request_id: 'j1', job: 'import' },
      { job: 'export', message: 'job failed', err: { message: 'not an Error' } },
    ]);
  });

  test("each request's line counts its own outbound calls", async () => {
    const { written } = summarising(create());
    const upstream = await listen((_req, res) => setTimeout(() => res.end(), 20));
    const everyone = barrier(5);
    const jobs = [0, 1, 2, 3, 4].map((count) =>
      run({ id: String(count) }, async () => {
        await everyone();
        for (let call = 0; call < count; call++)
          await (call % 2 ? send(upstream) : fetch(upstream).then((response) => response.text()));
      }),
    );
    await Promise.all(jobs);
    for (const { request_id, outbound_calls, outbound_ms } of await written(5)) {
      expect(outbound_calls).toBe(Number(request_id));
      expect(outbound_ms).toBeGreaterThanOrEqual(15 * outbound_calls);
    }
  });

  test("no query, header or body gets in through an error, and users' text stays text", async () => {
    const { written, text } = summarising(create());
    const origin = await serve((app) => app.use(express.json()));
    await send(origin, {
      method: 'POST',
      body: '{"pin":secret}',
      headers: { 'content-type': 'application/json' },
    });
    await send(`${origin}/%s?pin=secret`, { headers: { cookie: 'secret' } });
    await written(2);
    const cause = Object.assign(new Error('GET https://a.test/b?key=secret failed'), {
      headers: { a: 'secret' },
    });
    await failJob(Object.assign(new Error(UNSAFE_TEXT, { cause }), { config: 'secret' }), UNSAFE_TEXT);
    await failJob({ body: 'secret' });
    const renamed = new Error('GET /b?key=secret failed');
    await failJob(Object.assign(renamed, { stack: renamed.stack, message: 'The call failed.' }));
    const lines = await written(5);
    expect(lines[0]).toMatchObject({ status: 400, err: { name: 'SyntaxError' } });
    expect(text.join()).not.toContain('secret');
    for (const line of text) expect(line.trimEnd()).not.toMatch(UNSAFE_CHARACTER);
  });

  test("a slow request's held lines come before its summary", async () => {
    const logger = create({ hold: { slow: 1 } });
    const { written } = summarising(logger);
    await run(() => (logger.log('debug', 'held'), sleep(10)));
    expect(await written(2)).toMatchObject([{ message: 'held' }, { message: 'job completed' }]);
  });

  test('the option "level" changes or silences a line, and a mistake in it loses none', async () => {
    const stderr = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    const { written } = summarising(create(), { level: ({ job }) => (job === 'usual' ? undefined : job) });
    for (const name of ['silent', 'warn', 'usual', 'loud']) run({ name }, () => {});
    stderr.mockRestore();
    expect((await written(3)).map(({ level }) => level)).toEqual(['warn', 'info', 'info']);
  });
});

test("winston's syslog levels and a printf format work", async () => {
  const lines: string[] = [];
  const transport = new transports.Console({
    log: (info, done) => (lines.push(info[Symbol.for('message')]), done()),
  });
  const print = format.printf((info: any) => `${info.level} ${info.path ?? info.err.stack}`);
  stops.push(
    logRequests(createLogger({ levels: config.syslog.levels, format: print, transports: [transport] })),
  );
  await send(await serve(() => {}));
  await until(() => lines.length === 1);
  await failJob(new Error(UNSAFE_TEXT));
  await until(() => lines.length === 2);
  expect(lines[0]).toBe('warning /');
  expect(lines[1]).not.toMatch(UNSAFE_CHARACTER);
});

test('the line has the time that the watchdog saw its job block', async () => {
  const { stdout } = await runScript(`
    require('throughline/logger').logRequests(require('pino')());
    const watchdog = require('throughline/loop').watchLoop({ onBlock() {} });
    const block = () => { for (const end = Date.now() + 400; Date.now() < end; ); };
    Promise.resolve(watchdog.ready).then(() => setTimeout(require('throughline').run, 500, block));`);
  expect(JSON.parse(stdout).blocked_ms).toBeGreaterThan(200);
});

test.each([
  [console, undefined, 'must be a pino or winston logger'],
  [createLogger({ levels: { loud: 0 } }), undefined, 'with the option "level"'],
  [createLogger(), { level: 'info' }, 'the option "level" must be a function'],
])('refuses a mistake (%#)', (logger, options, message) => {
  expect(() => logRequests(logger, options as never)).toThrow(message);
});
