import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { background, current, key, recordError, run, scoped } from '@throughline/core';
import { requestContext } from '@throughline/http';
import pino from 'pino';
import { listen, send } from '#testing/http';
import { node, project } from '#testing/program';
import { barrier, until } from '#testing/timing';
import { LOGGERS, type TestLogger } from '../fixtures/loggers';
import { pinoOptions } from '../index';
import { dropExpired, holdingRecords, MAX_LINES, MAX_PROCESS_SIZE, MAX_REQUEST_SIZE } from './buffer';
import { HOLD_AFTER_ABORT } from './release';

const tenant = key<unknown>('tenant', { log: true });
const ignore = () => {};
const fail = async () => Promise.reject(new Error('bad'));

afterEach(() => {
  if (holdingRecords.size > 0) throw new Error('Lines are still held.');
});

describe.each(LOGGERS)('%s', (_, create) => {
  test('a healthy job writes no held line, nor does code outside any context or after the end', async () => {
    const { log, messages, raw } = create({ hold: { level: 'debug' } });
    log('debug', 'outside');
    run(() => {
      log('debug', 'held');
      log('warn', 'written');
      process.nextTick(log, 'debug', 'late');
    });
    expect(await messages()).toEqual(['written']);
    expect(raw.level).toBe('info');
  });

  test('an error line brings the held lines first, as they were, and later lines come at once', async () => {
    const { log, lines, raw } = create({ hold: {} });
    const cart = { items: ['a'], at: new Date(0) };
    const owner = new (class Owner {
      name = 'ada';
    })();
    let changedAt = 0;
    await run({ id: 'r1' }, async () => {
      tenant.set('first');
      log('debug', 'one', { cart });
      run({ id: 'r2' }, () => log('debug', 'two', { owner }, raw.child({ part: 'db' })));
      await sleep(5);
      changedAt = Date.now();
      tenant.set('second');
      cart.items.push('b');
      cart.at.setTime(1);
      owner.name = 'bob';
      log('error', 'failed');
      log('debug', 'after');
      raw[raw.trace ? 'trace' : 'silly']('below the held level');
    });
    const written = await lines();
    const held = { level: 'debug', held: true, tenant: 'first' };
    expect(written).toMatchObject([
      { ...held, request_id: 'r1', message: 'one', cart: { items: ['a'], at: '1970-01-01T00:00:00.000Z' } },
      { ...held, request_id: 'r2', message: 'two', owner: { name: 'ada' }, part: 'db' },
      { level: 'error', message: 'failed' },
      { level: 'debug', message: 'after', tenant: 'second' },
    ]);
    expect(written.map(({ time }) => time < changedAt)).toEqual([true, true, false, false]);
    expect(written[3]).not.toHaveProperty('held');
  });

  test('a job fails by a throw, a recorded error or a deadline, but not by an error that it handles', async () => {
    const { log, messages } = create({ hold: {} });
    const job = (name: string, end: () => unknown, timeout?: number) =>
      run({ timeout }, async () => (log('debug', name), end())).catch(ignore);
    await job('throws', fail);
    await job('records', () => recordError(new Error('bad')));
    await job('times out', () => sleep(20), 1);
    await job('times out inside', () => run({ timeout: 1 }, () => sleep(20)));
    await job('handles', () => run(fail).catch(ignore));
    expect(await messages()).toEqual(['throws', 'records', 'times out', 'times out inside']);
  });

  test('a slow job is written as it ends, or while it hangs', async () => {
    const { log, messages } = create({ hold: { slow: 20 } });
    run(() => {
      log('debug', 'blocks');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);
    });
    await run(() => {
      log('debug', 'hangs');
      return until(async () => (await messages()).includes('hangs'));
    });
    expect(await messages()).toEqual(['blocks', 'hangs']);
  });

  test('background work, a scoped listener and the next round of a job each answer for themselves', async () => {
    const { log, messages } = create({ hold: {} });
    const stderr = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    const work = (name: string, fails: boolean) => async () => (log('debug', name), fails && fail());
    await run(async () => {
      log('debug', 'request');
      await background('healthy', work('healthy', false));
      await background('mail', work('mail', true));
      await scoped('message', work('message', true))().catch(ignore);
    });
    stderr.mockRestore();
    await new Promise((resolve) => {
      const rounds = async () => {
        await run(work('round 2', true)).catch(ignore);
        await run(work('round 3', false));
      };
      run(() => setImmediate(() => resolve(rounds())));
    });
    expect(await messages()).toEqual(['mail', 'message', 'round 2']);
  });

  test('of overlapping requests, only those with a 5xx write, and each its own lines', async () => {
    const { log, lines } = create({ hold: {} });
    const [context, everyone] = [requestContext(), barrier(60)];
    const origin = await listen((req, res) =>
      context(req, res, async () => {
        log('debug', 'before', { url: req.url });
        await everyone();
        log('debug', 'after', { url: req.url });
        res.writeHead(Number(req.url!.slice(1, 4))).end();
      }),
    );
    const urls = Array.from({ length: 60 }, (_, index) => `/${[200, 404, 503][index % 3]}-${index}`);
    await Promise.all(urls.map((url) => send(origin + url, { headers: { 'x-request-id': url.slice(1) } })));
    await until(() => holdingRecords.size === 0);
    const written = await lines();
    expect(written).toHaveLength(40);
    for (const url of urls.filter((each) => each.startsWith('/503'))) {
      const own = written.filter((line) => line.request_id === url.slice(1));
      expect(own).toMatchObject(['before', 'after'].map((message) => ({ message, url })));
    }
  });

  describe('after its client has left, a request', () => {
    async function abort(rest: (log: TestLogger['log']) => unknown) {
      const { log, messages } = create({ hold: {} });
      const [context, arrived, done] = [requestContext(), barrier(2), barrier(2)];
      const origin = await listen((req, res) =>
        context(req, res, async () => {
          log('debug', 'before');
          await Promise.all([once(res, 'close'), arrived()]);
          await run(async () => (log('debug', 'after'), rest(log))).catch(ignore);
          await done();
        }),
      );
      const request = get(origin).on('error', ignore);
      await arrived();
      request.destroy();
      await done();
      return messages;
    }

    test('writes its lines if it logs an error', async () => {
      const messages = await abort((log) => [log('error', 'failed'), log('debug', 'last')]);
      expect(await messages()).toEqual(['before', 'after', 'failed', 'last']);
    });

    test('writes its lines if a scope in it throws', async () =>
      expect(await (await abort(fail))()).toEqual(['before', 'after']));

    test('writes its lines if it records an error', async () =>
      expect(await (await abort(() => recordError('bad')))()).toEqual(['before', 'after']));

    test('drops them in the end if it only stops', async () => {
      const messages = await abort(() => current()!.signal.throwIfAborted());
      expect([holdingRecords.size, dropExpired()]).toEqual([0, true]);
      const now = performance.now.bind(performance);
      const clock = jest.spyOn(performance, 'now').mockImplementation(() => now() + HOLD_AFTER_ABORT);
      expect(dropExpired()).toBe(false);
      clock.mockRestore();
      expect(await messages()).toEqual([]);
    });
  });

  test("past a request's bounds the oldest lines go, and a line says how many", async () => {
    const { log, lines } = create({ hold: {} });
    run({ id: 'many' }, () => {
      for (let index = 0; index < MAX_LINES + 7; index++) log('debug', String(index));
      log('debug', 'x'.repeat(MAX_REQUEST_SIZE));
      log('error', 'failed');
    });
    await until(async () => (await lines()).length === MAX_LINES + 2);
    const [notice, first] = await lines();
    expect(notice).toMatchObject({ request_id: 'many', held_dropped: 8 });
    expect(first.message).toBe('7');
  });

  test("past the process's bound, the requests that have held longest lose theirs", async () => {
    const { log, lines } = create({ hold: {} });
    const text = 'x'.repeat(MAX_REQUEST_SIZE / 4);
    const count = MAX_PROCESS_SIZE / text.length + 1;
    const everyone = barrier(count);
    const jobs = Array.from({ length: count }, (_, index) =>
      run({ id: String(index) }, async () => {
        log('debug', 'big', { text });
        await everyone();
        if (index === 0 || index === count - 1) recordError(new Error(current()!.id));
      }),
    );
    await Promise.all(jobs);
    await until(async () => (await lines()).length === 2);
    expect(await lines()).toMatchObject([
      { request_id: '0', held_dropped: 1 },
      { request_id: String(count - 1), text },
    ]);
  });

  test('a value of the name "held" is kept beside the mark', async () => {
    const { log, lines } = create({ hold: {} });
    run(() => [log('debug', 'x', { held: 'mine' }), recordError('bad')]);
    expect(await lines()).toMatchObject([{ held: true, held_: 'mine' }]);
  });

  test('the level follows a change to the logger, in any letter case', async () => {
    const { log, lines, raw } = create({ hold: { level: ' Debug' } });
    raw.level = 'debug';
    run(() => log('debug', 'on'));
    raw.level = 'warn';
    run(() => [log('info', 'held'), log('error', 'failed')]);
    expect((await lines()).map(({ held }) => held)).toEqual([undefined, true, undefined]);
  });

  test.each([
    [true, 'the option "hold" must be an object such as { level: "debug" }'],
    [{ level: 'loud' }, /the option "level" must be one of .*debug.*, but got 'loud'/],
    [{ slow: '1s' }, 'the option "slow" must be a number of milliseconds'],
  ])('refuses hold: %j', (hold, message) => expect(() => create({ hold } as never)).toThrow(message));
});

test("an error on one logger brings the request's lines from another", async () => {
  const [first, , second] = LOGGERS.map(([, create]) => create({ hold: {} }));
  run(() => [first!.log('debug', 'held'), second!.log('error', 'failed')]);
  expect(await first!.messages()).toEqual(['held']);
});

test('held lines are not written to a logger that has ended', async () => {
  const [out, errors] = [new PassThrough(), jest.fn()];
  const winston = LOGGERS.at(-1)![1]({ hold: {} }).raw;
  const loggers = [pino(pinoOptions({ hold: {} }), out), winston];
  run(() => {
    for (const logger of loggers) logger.debug('held');
    for (const stream of [out, winston]) stream.on('error', errors).end();
    recordError('bad');
  });
  await new Promise(setImmediate);
  expect(errors).not.toHaveBeenCalled();
});

describe.each(['pino', 'winston'])('as the process ends, %s', (library) => {
  const cwd = project({ 'main.cjs': readFileSync(join(__dirname, '../fixtures/crash.cjs'), 'utf8') });
  async function end(how: string) {
    const { status, stdout } = await node(['main.cjs', library, how], { cwd });
    return {
      status,
      lines: stdout
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
    };
  }

  test('writes the held lines and the summary of the job that threw', async () => {
    expect(await end('throw')).toMatchObject({
      status: 1,
      lines: [
        { request_id: 'culprit', message: 'held' },
        { request_id: 'culprit', outcome: 'crashed', err: { message: 'boom' } },
      ],
    });
  });

  test('writes the held lines of a job that left a rejection unhandled', async () => {
    const { status, lines } = await end('reject');
    expect(status).toBe(1);
    expect(lines).toContainEqual(expect.objectContaining({ request_id: 'culprit', message: 'held' }));
  });

  test('writes nothing at a clean exit', async () =>
    expect(await end('exit')).toEqual({ status: 0, lines: [] }));
});
