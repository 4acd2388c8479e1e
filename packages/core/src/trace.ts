import { Carrier } from './carrier';
import { randomHex } from './random';
import type { Scope } from './scope';
import { shared } from './shared';
import type { SpanIds } from './spans';
import { formatTraceparent, RANDOM_FLAG } from './traceparent';

export function carrierOf({ root }: Scope): Carrier {
  return (root.carrier ??= new Carrier());
}

function ownIds(carrier: Carrier): SpanIds {
  return (carrier.own ??= {
    traceId: carrier.sender?.traceId ?? randomHex(16),
    spanId: randomHex(8),
    traceFlags: carrier.sender?.traceFlags ?? RANDOM_FLAG,
    traceState: carrier.sender?.traceState,
  });
}

/** The ids of the active span, or else the scope's own, which are made on first use. */
export function spanIdsOf(scope: Scope): SpanIds {
  return shared.spans?.active(scope) ?? ownIds(carrierOf(scope));
}

/** As `spanIdsOf`, but only if a trace exists: a log line is no reason to start one. */
export function existingSpanIds(scope: Scope | undefined): SpanIds | undefined {
  const active = shared.spans?.active(scope);
  if (active !== undefined || scope === undefined) return active;
  const { carrier } = scope.root;
  if (carrier?.own !== undefined) return carrier.own;
  return shared.propagators > 0 || carrier?.sender !== undefined ? ownIds(carrierOf(scope)) : undefined;
}

/** The fields that make the receiver a child of `span`. With no span, each call gets a parent id of its own. */
export function traceFields(scope: Scope | undefined, span: SpanIds | undefined): Record<string, string> {
  const ids = span ?? (scope && { ...ownIds(carrierOf(scope)), spanId: randomHex(8) });
  if (ids === undefined) return {};
  // OpenTelemetry's SDK forgets this flag.
  const sender = scope?.root.carrier?.sender;
  const random = sender?.traceId === ids.traceId ? sender.traceFlags & RANDOM_FLAG : 0;
  const traceparent = formatTraceparent(ids.traceId, ids.spanId, ids.traceFlags | random);
  const tracestate = ids.traceState?.serialize();
  return tracestate ? { traceparent, tracestate } : { traceparent };
}
