import type { Context } from '@opentelemetry/api';
import type { Outcome, Scope, ScopeSpan } from '@throughline/core/internal';

/** What the bridge keeps on a scope. */
export interface SpanState extends ScopeSpan {
  /** The OpenTelemetry context that the scope's code starts in. */
  context: Context;
  /** Set on a request whose framework makes the server span. Called as any span is made active in the request. */
  onSpanSet?(context: Context): void;
}

export function getSpanState(scope: Scope | undefined): SpanState | undefined {
  return scope?.span as SpanState | undefined;
}

function doNothing(): void {}

export function createSpanState(context: Context, end: (outcome: Outcome) => void = doNothing): SpanState {
  return { context, end };
}
