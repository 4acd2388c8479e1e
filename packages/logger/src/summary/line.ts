import { shared, type Outcome } from '@throughline/core/internal';
import { escapeText } from '../escape';
import { measureDuration, nameOutcome, type LogRecord, type OutcomeName } from '../records';
import { summariseError, type ErrorSummary } from './error';

/** The fields of the line that logRequests() writes. One that does not apply is `undefined`, and is not printed. */
export interface RequestSummary {
  /** The name of a job. A request has `method` and `path` instead. */
  readonly job: string | undefined;
  readonly method: string | undefined;
  readonly route: string | undefined;
  readonly path: string | undefined;
  readonly status: number | undefined;
  readonly duration_ms: number;
  readonly outcome: OutcomeName | 'crashed';
  readonly outbound_calls: number;
  /** The sum over the calls, so overlapping calls can add up to more than `duration_ms`. */
  readonly outbound_ms: number;
  /** How long `watchLoop()` saw it block the event loop. */
  readonly blocked_ms: number | undefined;
  readonly err: ErrorSummary | undefined;
}

/** To hundredths: printing a number costs more with each digit. */
function round(milliseconds: number): number {
  return Math.round(milliseconds * 100) / 100;
}

export function summarise(record: LogRecord, outcome: Outcome, crashed: boolean): RequestSummary {
  const { scope, calls, startedAt } = record;
  const { httpMethod, route } = scope;
  const duration = measureDuration(record);
  const blocked = shared.loop?.blocked(scope)?.duration;
  return {
    job: httpMethod === undefined ? escapeText(scope.name) : undefined,
    method: httpMethod,
    route: route && escapeText(route),
    path: httpMethod && escapeText(scope.path!),
    status: outcome.status,
    duration_ms: round(duration),
    outcome: crashed ? 'crashed' : nameOutcome(outcome),
    outbound_calls: calls?.count ?? 0,
    outbound_ms:
      calls === undefined ? 0 : round(calls.ends - calls.starts + calls.open * (startedAt + duration)),
    blocked_ms: blocked && round(blocked),
    err: outcome.failed ? summariseError(outcome.error) : undefined,
  };
}
