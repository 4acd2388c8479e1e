import { Console } from 'node:console';
import { Writable } from 'node:stream';
import pino from 'pino';
import { bind, key, run, serialize, type Key, type KeyFlags } from 'throughline';
import { startTracer } from 'throughline/debug';
import { bindConsole, bindWinston, logFields, pinoOptions } from 'throughline/logger';
import winston from 'winston';
import { times, type Case } from './case';

export function filledKeys(count: number, flags?: KeyFlags): Array<Key<string>> {
  const keys = times(count, (index) => key<string>(`key${index}`, flags));
  for (const each of keys) each.set(`value of ${each.name}`);
  return keys;
}

const KEYS = [1, 100];
export const nowhere = (): Writable => new Writable({ write: (_chunk, _encoding, done) => done() });

function nest(depth: number): unknown {
  return run(() => depth > 1 && nest(depth - 1));
}

export const contextCases: Record<string, Case> = {
  'key.get, keys': { sizes: KEYS, prepare: (size) => ({ ours: filledKeys(size).at(-1)!.get }) },
  'key.set, keys': {
    sizes: KEYS,
    prepare(size) {
      const last = filledKeys(size).at(-1)!;
      return { ours: () => last.set('new') };
    },
  },
  'run, depth': { sizes: [1, 1000], prepare: (size) => ({ ours: () => nest(size) }) },
  'run, tracer armed': {
    sizes: [1],
    prepare: () => ({
      ours: () => nest(1),
      plain: () => nest(1),
      enable: () => startTracer({ when: ({ id }) => id === 'chosen' }),
    }),
  },
  'bind and call': { sizes: [1], prepare: () => ({ ours: () => bind(Math.max)(1) }) },
  'serialize and run({ from }), keys': {
    sizes: KEYS,
    prepare(size) {
      filledKeys(size, { propagate: true });
      return { ours: () => run({ from: serialize() }, () => {}) };
    },
  },
  'logFields, keys': {
    sizes: KEYS,
    prepare: (size) => filledKeys(size, { log: true }) && { ours: () => logFields() },
  },
  'pino line, keys': {
    sizes: KEYS,
    prepare(size) {
      filledKeys(size, { log: true });
      const [ours, plain] = [pinoOptions(), {}].map((options) =>
        pino(options, nowhere()).child({ part: 'orders' }),
      );
      return { ours: () => ours!.info({ order: 7 }, 'paid'), plain: () => plain!.info({ order: 7 }, 'paid') };
    },
  },
  'winston line, keys': {
    sizes: KEYS,
    prepare(size) {
      filledKeys(size, { log: true });
      const create = (): winston.Logger =>
        winston.createLogger({ transports: new winston.transports.Stream({ stream: nowhere() }) });
      const [ours, plain] = [bindWinston(create()), create()];
      return {
        ours: async () => void ours.info('paid', { order: 7 }),
        plain: async () => void plain.info('paid', { order: 7 }),
      };
    },
  },
  'console line, keys': {
    sizes: KEYS,
    prepare(size) {
      filledKeys(size, { log: true });
      globalThis.console = new Console(nowhere());
      const line = (): void => console.log('paid %d', 7);
      return { ours: line, plain: line, enable: () => bindConsole() };
    },
  },
};
