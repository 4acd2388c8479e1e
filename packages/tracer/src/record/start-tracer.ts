import { createHash, timingSafeEqual } from 'node:crypto';
import {
  checkOptions,
  detach,
  FUNCTION,
  guard,
  MILLISECONDS,
  NAME,
  observeScopes,
  reportOnce,
  RUNTIME,
  storage,
  writeStderr,
  type Context,
  type Origin,
  type Rule,
  type Scope,
} from '@throughline/core/internal';
import { detectTerminal } from '@throughline/probe';
import type { Trace } from '../model/trace-file';
import { formatTrace } from '../render/format-trace';

import { DEFAULT_LIMITS, type Limits } from './limits';
import { warmUp } from './creator';
import { createRecorder } from './recorder';
import { toEnding, type Recording } from './recording';
import { NO_HOOKS_IN_BUN } from './runtimes';

export interface TracerOptions extends Partial<Limits> {
  /** Chooses requests and jobs. It is asked at the start, and again when a route gives the request its name. */
  readonly when?: (context: Context) => unknown;
  /** A request whose `x-throughline-trace` header equals this is traced too. */
  readonly token?: string;
  /** The keys, or their names, that each trace shows. Flags play no part: naming a key here shows it. */
  readonly keys?: ReadonlyArray<string | { readonly name: string }>;
  /** Takes each trace, in place of the tree on stderr. */
  readonly onTrace?: (trace: Trace) => unknown;
}

const MAX_HELD = 200_000;

const COUNT: Rule = {
  takes: 'a whole number from 1 up',
  accepts: (value) => Number.isSafeInteger(value) && (value as number) > 0,
};
const KEYS: Rule = {
  takes: 'an array of keys or their names',
  accepts: (value) => Array.isArray(value) && value.every((key) => NAME.accepts(key?.name ?? key)),
};
const RULES = {
  when: FUNCTION,
  token: NAME,
  keys: KEYS,
  onTrace: FUNCTION,
  maxResources: COUNT,
  maxTraces: COUNT,
  maxAge: MILLISECONDS,
};

function print(trace: Trace): void {
  writeStderr(formatTrace(trace, detectTerminal(process.stderr)));
}

function tokenCheck(token: string | undefined): (origin: Origin) => boolean {
  if (token === undefined) return () => false;
  // Digests have one length, so the time taken says nothing of the token's.
  const digest = (text: string): Buffer => createHash('sha256').update(text.trim()).digest();
  const expected = digest(token);
  return (origin) => {
    const sent = origin.kind === 'request' ? origin.header('x-throughline-trace') : undefined;
    return sent !== undefined && timingSafeEqual(digest(sent), expected);
  };
}

/**
 * Traces chosen requests and jobs in a live server, until `stop()`. Async hooks are on only while one is in flight.
 *
 * By default it chooses none, shows no key, and prints each tree to stderr. A trace holds up to 10,000 resources and 60,000 ms, and
 * up to 256 are recorded at once.
 *
 * @example
 * ```ts
 * import { setTimeout as sleep } from 'node:timers/promises';
 * import { run } from 'throughline';
 * import { startTracer } from 'throughline/debug';
 *
 * startTracer({
 *   when: ({ name }) => name === 'import',
 *   onTrace: ({ name, outcome }) => console.log(name, outcome),
 * });
 * await run({ name: 'import' }, () => sleep(5));
 * ```
 * ```text
 * import completed
 * ```
 */
export function startTracer(options?: TracerOptions): { stop(): void } {
  const settings = checkOptions('startTracer()', options, RULES);
  const { when, token, keys = [], onTrace = print } = settings;
  if (RUNTIME === 'bun') {
    reportOnce(NO_HOOKS_IN_BUN);
    return { stop(): void {} };
  }
  if (when === undefined && token === undefined) {
    reportOnce(
      'startTracer() has neither "when" nor "token", so it traces nothing. For all: when: () => true.',
    );
  }

  warmUp();
  const hasToken = tokenCheck(token);
  const chooses = guard(
    when ?? ((): boolean => false),
    'The tracer\'s "when" failed. Such requests are served, and not traced.',
    'The tracer\'s "when" returned a promise, which chooses nothing. Make it synchronous.',
  );
  const deliver = guard(onTrace, 'The tracer\'s "onTrace" failed. The application is not affected.');
  /** A chosen request that found no room has `undefined`. */
  const chosen = new WeakMap<Context, Recording | undefined>();
  const recorder = createRecorder({
    maxResources: settings.maxResources ?? DEFAULT_LIMITS.maxResources,
    maxTraces: settings.maxTraces ?? DEFAULT_LIMITS.maxTraces,
    maxAge: settings.maxAge ?? DEFAULT_LIMITS.maxAge,
    maxHeld: Math.max(MAX_HELD, 2 * (settings.maxResources ?? 0)),
    linger: 0,
    keys: keys.map((key) => (typeof key === 'string' ? key : key.name)),
    owner: () => chosen.get(storage.getStore()?.root as Scope),
    onTrace: (trace) => void detach(() => deliver(trace)),
  });

  function record(scope: Scope, origin?: Origin): void {
    const request = origin?.kind === 'request' ? origin.request : undefined;
    const connection = request && 'socket' in request ? request.socket : undefined;
    const recording = recorder.open(scope.method === undefined ? 'job' : 'request', scope, connection);
    if (recording !== undefined) recording.scope = scope;
    chosen.set(scope, recording);
  }

  const observation = observeScopes({
    start(context, origin): void {
      if (context.root === context && (hasToken(origin) || chooses(context.view))) record(context, origin);
    },
    route(context): void {
      if (!context.ended && !chosen.has(context) && chooses(context.view)) record(context);
    },
    end(context, outcome): void {
      const recording = chosen.get(context);
      if (recording !== undefined) recorder.end(recording, toEnding(outcome));
    },
  });
  process.on('exit', recorder.flush);
  return {
    stop(): void {
      observation.stop();
      process.off('exit', recorder.flush);
      recorder.flush();
    },
  };
}
