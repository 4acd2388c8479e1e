import type { Origin, Outcome } from './observer';
import type { Scope } from './scope';

export interface SpanIds {
  readonly traceId: string;
  readonly spanId: string;
  readonly traceFlags: number;
}

/** The slot that `bridge()` fills, so that no other package imports OpenTelemetry. */
export interface SpanSource {
  /** Calls `body` exactly once, with the scope's span active. Only what `body` throws may escape. */
  start<Result>(scope: Scope, origin: Origin, body: () => Result): Result;
  end(scope: Scope, outcome: Outcome): void;
  /** The span that is active at this moment, if there is a valid one. */
  active(scope: Scope | undefined): SpanIds | undefined;
}
