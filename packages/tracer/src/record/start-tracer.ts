import { createHash, timingSafeEqual } from 'node:crypto';
import {
  checkOptions,
  detach,
  FUNCTION,
  MILLISECONDS,
  NAME,
  observeScopes,
  reportOnce,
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
import { endingOf } from './context-ending';
import { DEFAULT_LIMITS, type Limits } from './limits';
import { warmUp } from './maker';
import { createRecorder } from './recorder';
import type { Recording } from './recording';
import { NO_HOOKS_IN_BUN } from './runtimes';

export interface TracerOptions extends Partial<Limits> {
  /** Chooses requests and jobs. It is asked at the start, and again when a route gives the request its name. */
  readonly when?: (context: Context) => unknown;
  /** A request whose `x-throughline-trace` header equals this is traced too. */
  readonly token?: string;
  /** Takes each trace, in place of the tree on stderr. */
  readonly onTrace?: (trace: Trace) => unknown;
}

const MAX_HELD = 200_000;

const COUNT: Rule = {
  takes: 'a whole number from 1 up',
  accepts: (value) => Number.isSafeInteger(value) && (value as number) > 0,
};
const RULES = {
  when: FUNCTION,
  token: NAME,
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

function chooser(when: TracerOptions['when']): (context: Context) => boolean {
  const fail = (error: unknown): void =>
    reportOnce('The tracer\'s "when" failed. Such requests are served, and not traced.', error);
  return (context) => {
    try {
      const chosen = when?.(context);
      if (!(chosen instanceof Promise)) return Boolean(chosen);
      chosen.catch(fail);
      reportOnce('The tracer\'s "when" returned a promise, which chooses nothing. Make it synchronous.');
    } catch (error) {
      fail(error);
    }
    return false;
  };
}

function deliverTo(onTrace: (trace: Trace) => unknown): (trace: Trace) => void {
  const deliver = async (trace: Trace): Promise<unknown> => onTrace(trace);
  return (trace) =>
    detach(() => {
      deliver(trace).catch((error: unknown) =>
        reportOnce('The tracer\'s "onTrace" failed. The application is not affected.', error),
      );
    });
}

/** Traces chosen requests in a live server. Async hooks are on only while one of them is in flight. */
export function startTracer(options?: TracerOptions): { stop(): void } {
  const settings = checkOptions('startTracer()', options, RULES);
  const { when, token, onTrace = print } = settings;
  if ('Bun' in globalThis) {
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
  const chooses = chooser(when);
  /** A chosen request that found no room has `undefined`. */
  const chosen = new WeakMap<Context, Recording | undefined>();
  const recorder = createRecorder({
    maxResources: settings.maxResources ?? DEFAULT_LIMITS.maxResources,
    maxTraces: settings.maxTraces ?? DEFAULT_LIMITS.maxTraces,
    maxAge: settings.maxAge ?? DEFAULT_LIMITS.maxAge,
    maxHeld: Math.max(MAX_HELD, 2 * (settings.maxResources ?? 0)),
    linger: 0,
    owner: () => chosen.get(storage.getStore()?.root as Scope),
    onTrace: deliverTo(onTrace),
  });

  function trace(context: Context): void {
    chosen.set(context, recorder.open(context.method === undefined ? 'job' : 'request', context));
  }

  const observation = observeScopes({
    start(context, origin): void {
      if (context.root === context && (hasToken(origin) || chooses(context.view))) trace(context);
    },
    route(context): void {
      if (!context.ended && !chosen.has(context) && chooses(context.view)) trace(context);
    },
    end(context, outcome): void {
      const recording = chosen.get(context);
      if (recording !== undefined) recorder.end(recording, endingOf(outcome));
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
