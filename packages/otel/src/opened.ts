import type { Context } from '@opentelemetry/api';
import type { Outcome, Scope, SpanIds } from '@throughline/core/internal';
import { openedOf, type Opened } from './active';
import { ROOT_CONTEXT, trace } from './api';
import { OwnedContext } from './owned-context';
import { reportFault } from './tracer';

/** When the scope ends, `describe` is called, and then `close` whatever came of that. */
export function opened(
  scope: Scope,
  context: Context,
  describe?: (outcome: Outcome) => void,
  close?: () => void,
): Opened {
  return {
    context,
    innermost: undefined,
    end(outcome) {
      const request = scope.endsWithRoot ? openedOf(scope.root) : undefined;
      if (request !== undefined) request.innermost ??= scope;
      try {
        describe?.(outcome);
      } catch (error) {
        reportFault(error);
      }
      close?.();
    },
  };
}

/** A blank context but for a span that is known by its ids alone. */
export function contextUnder(ids: SpanIds | undefined, isRemote: boolean): Context {
  if (ids === undefined) return ROOT_CONTEXT;
  const { traceId, spanId, traceFlags, traceState } = ids;
  return new OwnedContext(
    ROOT_CONTEXT,
    undefined,
    trace.wrapSpanContext({ traceId, spanId, traceFlags, traceState, isRemote }),
  );
}

export function senderContext(scope: Scope): Context {
  return contextUnder(scope.carrier?.sender, true);
}
