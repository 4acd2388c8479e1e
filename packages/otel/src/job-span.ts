import type { Context, Span } from '@opentelemetry/api';
import type { Outcome, Scope, SpanIds, SpanOrigin } from '@throughline/core/internal';
import { activeContext, type Opened } from './active';
import { ROOT_CONTEXT, SpanKind } from './api';
import { addBlockEvents } from './block-events';
import { markFailed, typeOfError } from './failure';
import { addKeys } from './key-attributes';
import { contextUnder, opened, senderContext } from './opened';
import { OwnedContext } from './owned-context';
import { endSpan, startSpan } from './tracer';

type JobOrigin = Exclude<SpanOrigin, { kind: 'request' }>;

export function describeWork(span: Span, scope: Scope | undefined, outcome: Outcome): void {
  if (scope !== undefined) addKeys(span, scope);
  if (outcome.failed) markFailed(span, typeOfError(outcome.error), outcome);
}

function openUnder(parent: Context, scope: Scope, kind: number, cause?: SpanIds): Opened {
  const span = startSpan(scope.name, { kind, links: cause && [{ context: cause }] }, parent);
  const entered = new OwnedContext(parent, scope.root, span);
  if (!span?.isRecording()) return opened(scope, entered);
  return opened(
    scope,
    entered,
    (outcome) => {
      if (scope === scope.root) addBlockEvents(span, scope);
      describeWork(span, scope, outcome);
    },
    () => endSpan(span),
  );
}

/** Work that may outlive its cause stays in the cause's trace, and has a link to it as well. */
export function openJob(scope: Scope, { kind, parent, cause }: JobOrigin): Opened {
  if (kind === 'background') return openUnder(contextUnder(cause, false), scope, SpanKind.INTERNAL, cause);
  // A connection may last for days, so each of its messages starts a trace.
  if (cause !== undefined) return openUnder(ROOT_CONTEXT, scope, SpanKind.CONSUMER, cause);
  const sender = scope.carrier?.sender;
  if (sender !== undefined) return openUnder(senderContext(scope), scope, SpanKind.CONSUMER, sender);
  return openUnder(activeContext(parent as Scope | undefined), scope, SpanKind.INTERNAL);
}
