import { AsyncLocalStorage } from 'node:async_hooks';
import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { bind, current, observe, run, type Context } from './index';

const other = new AsyncLocalStorage();

function* syncSteps(seen: unknown[]): Generator<unknown, string, unknown> {
  try {
    seen.push(yield current()?.id);
    yield other.getStore();
    return 'done';
  } finally {
    seen.push(current()?.id);
  }
}

async function* asyncSteps(seen: unknown[]): AsyncGenerator<unknown, string, unknown> {
  await nextTurn();
  return yield* syncSteps(seen);
}

describe.each([
  ['a generator', syncSteps],
  ['an async generator', asyncSteps],
])('%s', (_, steps) => {
  function start() {
    const seen: unknown[] = [];
    let context!: Context;
    const generator = other.run('kept', () =>
      run({ id: 'job' }, () => ((context = current()!), steps(seen))),
    );
    return { seen, context, generator };
  }

  test('resumes in the scope, which ends when it is done', async () => {
    const { seen, context, generator } = start();
    await run({ id: 'consumer' }, async () => {
      expect((await generator.next()).value).toBe('job');
      expect((await generator.next('sent')).value).toBe('kept');
      expect([context.ended, current()!.id]).toEqual([false, 'consumer']);
      expect(await generator.next()).toEqual({ done: true, value: 'done' });
    });
    expect([seen, context.ended]).toEqual([['sent', 'job'], true]);
  });

  test('ends the scope when a loop leaves it, or when it is closed unstarted', async () => {
    const [left, unstarted] = [start(), start()];
    for await (const _step of left.generator) break;
    await unstarted.generator.return('');
    expect([left.seen, left.context.ended, unstarted.context.ended]).toEqual([['job'], true, true]);
  });

  test('gives the scope its error', async () => {
    const end = jest.fn();
    const watching = observe({ end });
    const { generator } = start();
    const error = new Error('boom');
    await generator.next();
    await expect(async () => generator.throw(error)).rejects.toBe(error);
    await generator.next();
    watching.stop();
    expect(end.mock.calls.map(([, outcome]) => outcome)).toEqual([{ failed: true, error }]);
  });

  test('keeps every scope open that it is returned through', async () => {
    let outer!: Context;
    const generator = run(() => ((outer = current()!), start().generator));
    expect([(await generator.next()).value, outer.ended]).toEqual(['job', false]);
    await generator.return('');
    expect(outer.ended).toBe(true);
  });

  test('from a bound function resumes where that was bound', async () => {
    const bound = run({ id: 'job' }, () => bind(steps));
    expect((await run({ id: 'consumer' }, () => bound([]).next())).value).toBe('job');
  });
});

test('streams and other iterables come back untouched, and end the scope at once', () => {
  for (const iterable of [Readable.from([]), [1].values(), new ReadableStream()]) {
    let context!: Context;
    expect(run(() => ((context = current()!), iterable))).toBe(iterable);
    expect([context.ended, bind(() => iterable)() === iterable]).toEqual([true, true]);
  }
});
