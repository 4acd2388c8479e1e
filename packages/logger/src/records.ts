// What `hold` and logRequests() keep for each request or job. Nothing is kept until one of them is in use.
import type { Outcome, Scope } from '@throughline/core/internal';
import type { HeldLines } from './hold/buffer';

export interface LogRecord {
  /** The request or job. */
  readonly scope: Scope;
  /** Times are on the clock of `performance.now()`. */
  readonly startedAt: number;
  endedAt: number | undefined;
  held: HeldLines | undefined;
  /** Its held lines have been written, and so its further lines are not held. */
  released: boolean;
  /** For an aborted request, the time until which it goes on holding lines. */
  holdsUntil: number | undefined;
  /** logRequests() saw it start. */
  hasSummary: boolean;
  /** Outbound calls, with the sums of the times at which they started and ended. */
  calls: { count: number; open: number; starts: number; ends: number } | undefined;
}

/**
 * The request or job that `scope` is part of. That is its root while the root is open. After that it is the outermost
 * scope that is still open, as for a job that starts its own next round.
 */
export function findOwner(scope: Scope): Scope {
  if (!scope.root.ended) return scope.root;
  let owner = scope.base;
  while (owner.parent?.ended === false) owner = owner.parent;
  return owner;
}

export function readRecord(scope: Scope): LogRecord | undefined {
  return scope.logRecord as LogRecord | undefined;
}

/** Gives the record of a request or job, and starts its clock if it has none. */
export function ensureRecord(scope: Scope): LogRecord {
  scope.logRecord ??= {
    scope,
    startedAt: performance.now(),
    endedAt: undefined,
    held: undefined,
    released: false,
    holdsUntil: undefined,
    hasSummary: false,
    calls: undefined,
  } satisfies LogRecord;
  return scope.logRecord as LogRecord;
}

export function measureDuration(record: LogRecord): number {
  return (record.scope.ended ? (record.endedAt ??= performance.now()) : performance.now()) - record.startedAt;
}

export type OutcomeName = 'ok' | 'rejected' | 'aborted' | 'timeout' | 'error';

/** What a body parser, a pipeline or a call with the request's signal throws once the client has left. */
function isAbortError(error: unknown): boolean {
  const { name, message, code } = Object(error) as Record<string, unknown>;
  const saysAborted = typeof message === 'string' && /^(?:request )?aborted$/i.test(message);
  return saysAborted || name === 'AbortError' || code === 'ERR_STREAM_PREMATURE_CLOSE';
}

/** An error that is answered with a 4xx, or that comes of the client leaving, is no failure of the server. */
export function nameOutcome({ status = 0, aborted, timedOut, failed, error }: Outcome): OutcomeName {
  if (timedOut) return 'timeout';
  if (aborted && isAbortError(error)) return 'aborted';
  if (status >= 500) return 'error';
  if (status >= 400) return 'rejected';
  if (failed) return 'error';
  return aborted ? 'aborted' : 'ok';
}
