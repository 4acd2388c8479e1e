import { Carrier } from './carrier';
import { randomHex } from './random';
import type { Scope } from './scope';
import { shared } from './shared';
import type { SpanIds } from './spans';
import { formatTraceparent, RANDOM_FLAG } from './traceparent';

export function ensureCarrier({ root }: Scope): Carrier {
  return (root.carrier ??= new Carrier());
}

/** The scope's ids where no span is active. `traceId` is used if they have to be made and no trace came in. */
export function ensureLocalIds(scope: Scope, traceId?: string): SpanIds {
  const carrier = ensureCarrier(scope);
  return (carrier.localIds ??= {
    traceId: carrier.sender?.traceId ?? traceId ?? randomHex(16),
    spanId: randomHex(8),
    traceFlags: carrier.sender?.traceFlags ?? RANDOM_FLAG,
    traceState: carrier.sender?.traceState,
  });
}

/** The ids of the active span, or else the scope's local ones, which are made on first use. */
export function ensureSpanIds(scope: Scope): SpanIds {
  return shared.spans?.active(scope) ?? ensureLocalIds(scope);
}

/** As `ensureSpanIds`, but only if a trace exists: a log line is no reason to start one. */
export function existingSpanIds(scope: Scope | undefined): SpanIds | undefined {
  const active = shared.spans?.active(scope);
  if (active !== undefined || scope === undefined) return active;
  const { carrier } = scope.root;
  if (carrier?.localIds !== undefined) return carrier.localIds;
  return shared.traceStarters > 0 || carrier?.sender !== undefined ? ensureLocalIds(scope) : undefined;
}

/**
 * The ids that a call with no span of its own names as its parent. A trace that starts here with no SDK has no
 * sampling decision, and a receiver would read it as "do not sample", so it is given only if `startTrace` is set.
 */
export function findParentIds(scope: Scope | undefined, startTrace: boolean): SpanIds | undefined {
  const active = shared.spans?.active(scope);
  if (active !== undefined || scope === undefined) return active;
  if (!startTrace && scope.root.carrier?.sender === undefined) return undefined;
  return { ...ensureLocalIds(scope), spanId: randomHex(8) };
}

/** The `traceparent` and `tracestate` fields that make the receiver a child of `parent`. */
export function traceFields(scope: Scope | undefined, parent: SpanIds | undefined): Record<string, string> {
  if (parent === undefined) return {};
  // OpenTelemetry's SDK drops the random flag, so it is taken from the inbound header.
  const sender = scope?.root.carrier?.sender;
  const random = sender?.traceId === parent.traceId ? sender.traceFlags & RANDOM_FLAG : 0;
  const traceparent = formatTraceparent(parent.traceId, parent.spanId, parent.traceFlags | random);
  const tracestate = parent.traceState?.serialize();
  return tracestate ? { traceparent, tracestate } : { traceparent };
}
