import { randomHex } from './random';
import type { Scope } from './scope';
import { shared } from './shared';
import type { SpanIds } from './spans';

/** The trace fields of a request's headers or a serialized record, as they arrived. */
export interface Carrier {
  readonly traceparent: string | undefined;
  readonly tracestate: string | undefined;
  readonly baggage: string | undefined;
}

/** A request's own place in a trace, used when no OpenTelemetry span is active. */
export type Trace = SpanIds;

const RANDOM_FLAG = 0x02;

function traceOf({ root }: Scope): Trace {
  return (root.trace ??= { traceId: randomHex(16), spanId: randomHex(8), traceFlags: RANDOM_FLAG });
}

/** The ids of the active span, or else the scope's own, which are made on first use. */
export function spanIdsOf(scope: Scope): SpanIds {
  return shared.spans?.active(scope) ?? traceOf(scope);
}

/** As `spanIdsOf`, but only if a trace exists: a log line is no reason to start one. */
export function existingSpanIds(scope: Scope | undefined): SpanIds | undefined {
  const active = shared.spans?.active(scope);
  if (active !== undefined || scope === undefined) return active;
  return shared.propagators > 0 ? traceOf(scope) : scope.root.trace;
}
