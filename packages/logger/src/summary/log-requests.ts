import {
  checkArgument,
  checkOptions,
  enter,
  FUNCTION,
  guard,
  observeScopes,
  reportOnce,
  storage,
  type Outcome,
  type Scope,
} from '@throughline/core/internal';
import { settleLines } from '../hold/release';
import { ensureRecord, findOwner, readRecord, type LogRecord } from '../records';
import { countCalls } from './calls';
import { summarise, type RequestSummary } from './line';
import { createWriter, type Writer } from './writers';

export interface LogRequestsOptions {
  /**
   * Chooses the level of a line, or `silent` for no line. Where it gives `undefined`, the level follows the outcome:
   * `info` for `ok`, `warn` for `rejected` and `aborted`, and `error` for the rest.
   */
  readonly level?: (summary: RequestSummary) => string | undefined;
}

/** For each outcome, the end of its message, and its level under the names that loggers give it. */
const OUTCOMES: Readonly<Record<RequestSummary['outcome'], readonly [string, ...string[]]>> = {
  ok: ['completed', 'info'],
  rejected: ['rejected', 'warn', 'warning'],
  aborted: ['aborted', 'warn', 'warning'],
  timeout: ['timed out', 'error'],
  error: ['failed', 'error'],
  crashed: ['crashed', 'error'],
};

function createLineWriter(
  writer: Writer,
  chooseLevel: LogRequestsOptions['level'],
): (summary: RequestSummary) => void {
  const defaults = new Map(
    Object.entries(OUTCOMES).map(([outcome, [verb, ...levels]]) => [
      outcome,
      {
        level: levels.find((name) => writer.levels.includes(name)),
        request: `request ${verb}`,
        job: `job ${verb}`,
      },
    ]),
  );
  if (chooseLevel === undefined && [...defaults.values()].some(({ level }) => level === undefined)) {
    throw new TypeError(
      'logRequests(): this logger lacks the level "info", "warn" or "error". Fix: choose each line\'s level with the option "level".',
    );
  }
  const choose = chooseLevel && guard(chooseLevel, 'The "level" function of logRequests() failed.');
  return (summary) => {
    const usual = defaults.get(summary.outcome)!;
    let level = choose?.(summary);
    if (level === 'silent') return;
    if (level !== undefined && !writer.levels.includes(level)) {
      reportOnce(
        `The "level" function of logRequests() must give one of ${writer.levels.join(', ')} or silent.`,
      );
      level = undefined;
    }
    level ??= usual.level ?? writer.levels[0]!;
    writer.write(level, summary, summary.job === undefined ? usual.request : usual.job);
  };
}

/** An unnamed run() in the late work of a request is there for its values or its deadline, and is no job. */
function isRequestOrJob(scope: Scope): boolean {
  return (
    scope === scope.root ||
    (findOwner(scope) === scope && (scope.label !== undefined || scope.root.httpMethod === undefined))
  );
}

/**
 * Writes one line to a pino or winston logger as each request or job ends, until `stop()`. It has the route, status,
 * duration, outcome, error, outbound calls and `log` keys, and never a query, header or body.
 *
 * By default its level follows the outcome: `info`, `warn` for a 4xx or an abort, and `error` for a failure.
 *
 * @example
 * ```ts
 * import pino from 'pino';
 * import { run } from 'throughline';
 * import { logRequests, pinoOptions } from 'throughline/logger';
 *
 * const summaries = logRequests(pino(pinoOptions()));
 * run({ name: 'import' }, () => {}); // {..."job":"import","duration_ms":0.1,"outcome":"ok",...}
 * summaries.stop();
 * ```
 */
export function logRequests(logger: object, options?: LogRequestsOptions): { stop(): void } {
  const writer = createWriter(logger);
  checkArgument('logRequests()', 'the first argument', logger, {
    takes: 'a pino or winston logger (of pino-http, give its `logger`; of Fastify, its `log`)',
    accepts: () => writer !== undefined,
  });
  const { level } = checkOptions('logRequests()', options, { level: FUNCTION });
  const writeLine = createLineWriter(writer!, level);
  /** Open requests that have thrown an uncaught exception. The process may survive it. */
  const crashes = new Map<LogRecord, unknown>();

  const report = guard((record: LogRecord, outcome: Outcome, crashed: boolean) => {
    const summary = summarise(record, outcome, crashed);
    // Middleware may have set keys in a nested scope that lasts as long as the request.
    const scope = record.scope.innermost ?? record.scope;
    if (storage.getStore() === scope) writeLine(summary);
    else enter(scope, undefined, writeLine, undefined, [summary]);
  }, 'logRequests() could not write a line.');

  const observer = observeScopes({
    start(scope) {
      if (isRequestOrJob(scope)) ensureRecord(scope).hasSummary = true;
    },
    end(scope, outcome) {
      const record = readRecord(scope);
      if (!record?.hasSummary) return;
      // Held lines come first, whichever observer was added first.
      if (record.held !== undefined) settleLines(scope, outcome);
      if (!crashes.has(record)) return report(record, outcome, false);
      report(record, { ...outcome, failed: true, error: crashes.get(record) }, true);
      crashes.delete(record);
    },
  });
  const stopCounting = countCalls();

  function noteCrash(error: unknown): void {
    const scope = storage.getStore();
    const record = scope && readRecord(findOwner(scope));
    if (record?.hasSummary && !record.scope.ended && !crashes.has(record)) crashes.set(record, error);
  }
  function reportCrashes(): void {
    for (const [record, error] of crashes) report(record, { failed: true, error }, true);
    crashes.clear();
  }
  process.on('uncaughtExceptionMonitor', noteCrash);
  // Ahead of the listeners in which loggers flush.
  process.prependListener('exit', reportCrashes);

  return {
    stop(): void {
      observer.stop();
      stopCounting();
      process.off('uncaughtExceptionMonitor', noteCrash).off('exit', reportCrashes);
    },
  };
}
