import { setImmediate as turn } from 'node:timers/promises';
import pino from 'pino';
import { background, current, detach, key, recordError, run, scoped, type Key } from 'throughline';
import { logRequests, pinoOptions } from 'throughline/logger';
import { times, type Case } from './case';
import { filledKeys, nowhere } from './context-cases';

const KEYS = [1, 1000];
const job = (fn: () => unknown): unknown => detach(() => run({ name: 'job' }, fn));

function withLastKey(use: (last: Key<string>) => unknown): Case {
  return {
    sizes: KEYS,
    prepare(size) {
      const last = filledKeys(size).at(-1)!;
      return { ours: () => use(last) };
    },
  };
}

/** A job that logs `size` lines below the level, beside the same job with a logger that holds nothing. */
function heldLines(ending: () => void): Case {
  return {
    sizes: [1, 1000],
    prepare(size) {
      const [ours, plain] = [{ hold: {} }, {}].map((options) => {
        const log = pino(pinoOptions(options), nowhere());
        return () => job(() => times(size, (step) => log.debug({ step }, 'working')) && ending());
      });
      return { ours: ours!, plain };
    },
  };
}

const FAILURE = new Error('declined');

export const scopeCases: Record<string, Case> = {
  'set in a nested run, keys': withLastKey((last) => run(() => last.set('new'))),
  'key.with, keys': withLastKey((last) => last.with('new', last.get)),
  'the first current() of a job': {
    sizes: [1],
    prepare: () => ({ ours: () => job(current), plain: () => job(() => {}) }),
  },
  'a scoped() call, keys': {
    sizes: KEYS,
    prepare: (size) => filledKeys(size) && { ours: scoped('message', () => {}) },
  },
  'background(), keys': withLastKey(() => background('audit', () => {})),
  'a generator in run(), steps': {
    sizes: [1, 1000],
    prepare(size) {
      function* steps(): Generator<number> {
        for (let step = 0; step < size; step++) yield step;
      }
      return { ours: () => [...run(steps)], plain: () => [...steps()] };
    },
  },
  'held lines of a healthy job': heldLines(() => {}),
  'held lines of a failed job': heldLines(() => recordError(FAILURE)),
  'a summary line, keys': {
    sizes: [1, 100],
    prepare(size) {
      const keys = times(size, (index) => key<number>(`key${index}`, { log: true }));
      const log = pino(pinoOptions(), nowhere());
      const work = (): unknown => job(() => keys.forEach((each, index) => each.set(index)) ?? turn());
      return { ours: work, plain: work, enable: () => logRequests(log) };
    },
  },
};
