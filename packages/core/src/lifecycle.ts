import { hasTimedOut, releaseAbort } from './abort';
import { reportIncompatibleCopies } from './copies';
import { guardRejections } from './crash-handlers';
import { enter } from './enter';
import { notify } from './listeners';
import type { Origin, Outcome } from './observer';
import type { Scope } from './scope';
import { settle, type RunResult } from './settle';
import { listeners, shared } from './shared';
import type { SpanOrigin } from './spans';

type ScopeOrigin = SpanOrigin & Origin<Scope>;

// Checked here for a copy that loaded before this one, and again at the first scope for an older copy that loads later.
reportIncompatibleCopies();
let isFirstScope = true;

function afterObservers<Result>(
  scope: Scope,
  origin: ScopeOrigin,
  body: () => Result,
  prepare: (() => void) | undefined,
): () => Result {
  return () => {
    prepare?.();
    if (listeners.start.length !== 0) notify('start', scope, origin);
    return body();
  };
}

/** Returns what to call inside a new scope: it starts the span, tells the observers, and runs `body`. */
export function prepareStart<Result>(
  scope: Scope,
  origin: ScopeOrigin,
  body: () => Result,
  prepare?: () => void,
): () => Result {
  if (isFirstScope) {
    isFirstScope = false;
    reportIncompatibleCopies();
    guardRejections();
  }
  const { spans } = shared;
  const begin =
    prepare === undefined && listeners.start.length === 0
      ? body
      : afterObservers(scope, origin, body, prepare);
  if (spans === undefined) return begin;
  if (scope.root === scope || origin.name !== undefined)
    return (spans.start<Result>).bind(spans, scope, origin, begin);
  // A nested scope with no name is there for its values or its deadline, and is no span of its own.
  scope.span = spans.inherit(scope);
  return begin;
}

/** Runs `body` in a new scope. `prepare` runs first, so that observers see the keys that it sets. */
export function startScope<Result>(
  scope: Scope,
  origin: ScopeOrigin,
  body: () => Result,
  prepare?: () => void,
): Result {
  return enter(scope, undefined, prepareStart(scope, origin, body, prepare));
}

export function endScope(scope: Scope, given: Outcome): void {
  if (scope.ended) return;
  scope.markEnded();
  scope.parent = undefined;
  if (scope.abort !== undefined) releaseAbort(scope, scope.abort);

  let outcome = hasTimedOut(scope) ? { ...given, timedOut: true } : given;
  if (scope.failure !== undefined) {
    outcome = { ...outcome, failed: true, error: scope.failure.error };
    // An error may refer to the request, which late work must not keep alive.
    scope.failure = undefined;
  }
  scope.span?.end(outcome);
  if (listeners.end.length !== 0) notify('end', scope, outcome);
}

function isErrorRead(): boolean {
  return shared.spans !== undefined || listeners.end.some(({ observer }) => !observer.ignoresErrors);
}

/** Returns a function that calls `fn`, and ends the scope after it. Being bound, it adds no frame to the stack. */
export function endAfter<Result>(
  scope: Scope,
  fn: () => Result,
  onEnd?: () => void,
): () => RunResult<Result> {
  function finish(outcome: Outcome): void {
    if (!scope.endsWithRoot) endScope(scope, outcome);
    onEnd?.();
  }
  return (settle<Result>).bind(undefined, fn, finish, isErrorRead());
}
