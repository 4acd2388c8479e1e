import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { bind, current, key, observe, run, type Context } from './index';

const count = key<number>('count');

test('a scope has the given id and name, or those around it, or new ones', () => {
  run({ id: 'a', name: 'job' }, () => {
    run(() => expect(current()).toMatchObject({ id: 'a', name: 'job' }));
    run({ id: 'b', name: 'step' }, () => expect(current()).toMatchObject({ id: 'b', name: 'step' }));
  });
  expect(run(() => current()!.id)).not.toBe(run(() => current()!.id));
  expect(current()).toBeUndefined();
});

test('each scope behaves as a copy of its parent, made when it starts', () => {
  // Far enough apart to be on different pages of a scope's values.
  const declared = Array.from({ length: 80 }, (_, index) => key<number>(`model${index}`));
  const keys = [0, 1, 79].map((index) => declared[index]!);
  const steps = fc.array(
    fc.record({ scope: fc.nat(), nest: fc.boolean(), key: fc.nat(2), value: fc.nat() }),
    { maxLength: 40 },
  );
  const open = (model: unknown[]) =>
    run(() => ({ model: [...model], inside: bind((fn: () => unknown) => fn()) }));
  fc.assert(
    fc.property(steps, (script) => {
      const scopes = [open([undefined, undefined, undefined])];
      for (const step of script) {
        const { model, inside } = scopes[step.scope % scopes.length]!;
        if (step.nest) inside(() => scopes.push(open(model)));
        else inside(() => keys[step.key]!.set((model[step.key] = step.value)));
      }
      for (const { model, inside } of scopes)
        expect(inside(() => keys.map((each) => each.get()))).toEqual(model);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a scope ends when its function returns, throws or settles', async () => {
  const seen: Context[] = [];
  run(() => seen.push(current()!));
  expect(() =>
    run(() => {
      seen.push(current()!);
      throw new Error('sync');
    }),
  ).toThrow('sync');
  const pending = run(async () => {
    seen.push(current()!);
    await sleep(1);
    throw new Error('async');
  });
  expect(seen.map(({ ended }) => ended)).toEqual([true, true, false]);
  await expect(pending).rejects.toThrow('async');
  expect(seen[2]!.ended).toBe(true);
});

test('a lazy thenable starts inside the scope, once', async () => {
  const then = jest.fn((resolve) => resolve(current()?.id));
  expect(await run({ id: 'outer' }, async () => await run({ id: 'inner' }, () => ({ then })))).toBe('inner');
  expect(then).toHaveBeenCalledTimes(1);
});

test('a lazy subclass of Promise starts inside the scope', async () => {
  const started: unknown[] = [];
  class Query extends Promise<number> {
    static override get [Symbol.species]() {
      return Promise;
    }
    override then(...args: any[]): any {
      started.push(current()?.id);
      return Promise.resolve(7).then(...args);
    }
  }
  expect(await run({ id: 'inner' }, () => new Query(() => {}))).toBe(7);
  expect(started).toEqual(['inner']);
});

test('scopes nest a thousand deep', () => {
  const nest = (depth: number): number | undefined =>
    run(() => {
      count.set((count.get() ?? 0) + 1);
      return depth === 1 ? count.get() : nest(depth - 1);
    });
  expect(nest(1000)).toBe(1000);
});

describe('deadlines', () => {
  test('the signal aborts at the deadline, and its listeners run in the scope', async () => {
    await run({ id: 'slow', timeout: 5 }, async () => {
      const { signal } = current()!;
      const seen = await new Promise((resolve) =>
        signal.addEventListener('abort', () => resolve(current()?.id)),
      );
      expect([seen, signal.reason.name]).toEqual(['slow', 'TimeoutError']);
    });
  });

  test('a scope that finishes in time never aborts', async () => {
    const signal = await run({ timeout: 5 }, async () => current()!.signal);
    await sleep(20);
    expect(signal.aborted).toBe(false);
  });

  test('an inner deadline leaves the outer scope alone', async () => {
    await run(async () => {
      await run({ timeout: 1 }, () => once(current()!.signal, 'abort'));
      expect(current()!.signal.aborted).toBe(false);
    });
  });

  test.each([{}, { timeout: 60_000 }])(
    'a scope with %j under an ended one has its own signal',
    async (options) => {
      const nextRound = await run({ timeout: 1 }, async () => {
        await once(current()!.signal, 'abort');
        return bind(() => run(options, () => run(() => current()!.signal.aborted)));
      });
      expect(nextRound()).toBe(false);
    },
  );

  test('observers hear that the deadline passed', async () => {
    const end = jest.fn();
    const watching = observe({ end });
    await run({ timeout: 1 }, () => once(current()!.signal, 'abort'));
    watching.stop();
    expect(end.mock.calls[0][1]).toEqual({ failed: false, timedOut: true });
  });

  test('an outer deadline reaches inner scopes, those that start late too', async () => {
    await run({ timeout: 5 }, async () => {
      await run({ timeout: 60_000 }, () => run(() => once(current()!.signal, 'abort')));
      expect(run({ timeout: 60_000 }, () => current()!.signal.aborted)).toBe(true);
    });
  });
});

test.each([
  [{ timeout: -1 }, '"timeout" must be a number of milliseconds'],
  [{ timeout: Number.NaN }, '"timeout" must be a number of milliseconds'],
  [{ timeout: 2 ** 31 }, '"timeout" must be a number of milliseconds'],
  [{ id: 7 }, '"id" must be a string'],
  [{ timeOut: 1 }, "no option 'timeOut'"],
])('%j is refused', (options, message) => {
  expect(() => run(options as never, () => {})).toThrow(message);
});
