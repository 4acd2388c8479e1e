import type { Context, Span } from '@opentelemetry/api';
import type { Outcome, Scope, SpanIds, SpanOrigin } from '@throughline/core/internal';
import { activeContext } from './active';
import { ROOT_CONTEXT, SpanKind } from './api';
import { addBlockEvents } from './block-events';
import { markFailed, typeOfError } from './failure';
import { addKeys } from './key-attributes';
import { contextWithParent, OwnedContext } from './owned-context';
import { createSpanState, type SpanState } from './span-state';
import { closeSpan, startSpan } from './tracer';

type JobOrigin = Exclude<SpanOrigin, { kind: 'request' }>;

export function describeWork(span: Span, scope: Scope | undefined, outcome: Outcome): void {
  if (scope !== undefined) addKeys(span, scope);
  if (outcome.failed) markFailed(span, typeOfError(outcome.error), outcome);
}

function openJobSpan(parent: Context, scope: Scope, kind: number, link?: SpanIds): SpanState {
  const span = startSpan(scope.name, { kind, links: link && [{ context: link }] }, parent);
  const context = new OwnedContext(parent, scope.root, span);
  if (!span?.isRecording()) return createSpanState(context);
  return createSpanState(context, (outcome) =>
    closeSpan(span, () => {
      if (scope === scope.root) addBlockEvents(span, scope);
      describeWork(span, scope, outcome);
    }),
  );
}

/** Work that may outlive its cause stays in the cause's trace, and has a link to it as well. */
export function openJob(scope: Scope, { kind, parent, cause }: JobOrigin): SpanState {
  if (kind === 'background')
    return openJobSpan(contextWithParent(cause, false), scope, SpanKind.INTERNAL, cause);
  // A connection may last for days, so each of its messages starts a trace.
  if (cause !== undefined) return openJobSpan(ROOT_CONTEXT, scope, SpanKind.CONSUMER, cause);
  const sender = scope.carrier?.sender;
  if (sender !== undefined)
    return openJobSpan(contextWithParent(sender, true), scope, SpanKind.CONSUMER, sender);
  return openJobSpan(activeContext(parent as Scope | undefined), scope, SpanKind.INTERNAL);
}
