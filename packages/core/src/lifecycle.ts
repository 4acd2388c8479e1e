import { enter } from './enter';
import { notify, type Outcome } from './observer';
import type { Scope } from './scope';
import { shared } from './shared';
import type { SpanOrigin } from './spans';

/** Runs `body` in a new scope. `prepare` runs first, so that observers see the keys that it sets. */
export function startScope<Result>(
  scope: Scope,
  origin: SpanOrigin,
  body: () => Result,
  prepare?: () => void,
): Result {
  const { spans } = shared;
  const begin = (): Result => {
    prepare?.();
    if (shared.observers.length !== 0) notify('start', scope, origin);
    return body();
  };
  return enter(scope, undefined, spans === undefined ? begin : () => spans.start(scope, origin, begin));
}

export function endScope(scope: Scope, outcome: Outcome): void {
  if (scope.ended) return;
  scope.ended = true;
  scope.abort?.release?.();
  scope.span?.end(outcome);
  if (shared.observers.length !== 0) notify('end', scope, outcome);
}
