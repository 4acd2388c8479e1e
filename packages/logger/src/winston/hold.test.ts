import { setTimeout as sleep } from 'node:timers/promises';
import { current, recordError, run } from '@throughline/core';
import { createLogger, format, transports } from 'winston';
import { until } from '#testing/timing';
import { bindWinston } from '../index';

/** A transport that keeps its entries, with the context that it got each in. */
function collector(options: object = {}, finish = (done: () => void): unknown => done()) {
  const entries: any[] = [];
  const log = (info: object, done: () => void) => (
    entries.push({ ...info, seenIn: current()?.id }),
    finish(done)
  );
  return { entries, transport: new transports.Console({ ...options, log }) };
}

test("a transport's own level still applies, and none gets a line twice", async () => {
  const [follows, verbose, quiet] = [
    collector(),
    collector({ level: 'debug' }),
    collector({ level: 'info' }),
  ];
  const log = createLogger({ transports: [follows.transport, verbose.transport] });
  bindWinston(log, { hold: {} }).add(quiet.transport);
  run(() => log.debug('healthy'));
  run(() => [log.debug('held'), log.error('failed'), log.debug('after')]);
  await until(() => verbose.entries.length === 4 && follows.entries.length === 3);
  expect([follows, verbose, quiet].map(({ entries }) => entries.map(({ message }) => message))).toEqual([
    ['held', 'failed', 'after'],
    ['healthy', 'held', 'failed', 'after'],
    ['failed'],
  ]);
});

test("formats redact and filter a held line, and a transport's format gives it the time of the call", async () => {
  const { entries, transport } = collector({
    format: format.timestamp({ format: () => Date.now() as never }),
  });
  const redact = format((info) => !info.private && JSON.parse(JSON.stringify({ ...info, pin: '***' })));
  const log = bindWinston(createLogger({ format: redact(), transports: [transport] }), { hold: {} });
  const calledBy = await run(async () => {
    log.debug('one', { pin: 1234 });
    log.debug('two', { private: true });
    const now = Date.now();
    await sleep(5);
    recordError('bad');
    return now;
  });
  await until(() => entries.length === 1);
  expect(entries).toMatchObject([{ message: 'one', pin: '***', held: true }]);
  expect(entries[0].timestamp).toBeLessThanOrEqual(calledBy);
});

test('a transport that reads members gets them as they were, and an Error as an Error', async () => {
  const { entries, transport } = collector();
  const log = bindWinston(createLogger({ transports: [transport] }), { hold: {} });
  const [cart, error] = [{ items: [1] }, new TypeError('bad')];
  run(() => [log.debug('x', { cart, error }), cart.items.push(2), recordError(error)]);
  await until(() => entries.length === 1);
  expect(entries[0].cart).toEqual({ items: [1] });
  expect(entries[0].error).toBeInstanceOf(TypeError);
  expect(entries[0].error.stack).toBe(error.stack);
});

test('behind a slow transport, each request keeps its lines, their order and its context', async () => {
  const { entries, transport } = collector({}, setImmediate);
  const log = bindWinston(createLogger({ transports: [transport] }), { hold: {} });
  const ids = Array.from({ length: 100 }, (_, index) => `r${index}`);
  const jobs = ids.map((id, index) =>
    run({ id }, async () => {
      log.debug('one', { id });
      await new Promise(setImmediate);
      log.debug('two', { id });
      log.log(index % 2 ? 'error' : 'info', 'end', { id });
      log.debug('after', { id });
    }),
  );
  await Promise.all(jobs);
  await until(() => entries.length === 50 * 5);
  expect(entries.filter(({ id, request_id, seenIn = id }) => request_id !== id || seenIn !== id)).toEqual([]);
  expect(ids.map((id) => entries.filter((entry) => entry.id === id).map(({ message }) => message))).toEqual(
    ids.map((_, index) => (index % 2 ? ['one', 'two', 'end', 'after'] : ['end'])),
  );
});
