import { enter } from './enter';
import { notify, type Outcome } from './observer';
import type { Scope } from './scope';
import { listeners, shared } from './shared';
import type { SpanOrigin } from './spans';
import { guardRejections } from './uncaught';

function countTraffic(scope: Scope): void {
  if (shared.traffic !== undefined && scope.httpMethod !== undefined) shared.traffic[0]!++;
}

function announced<Result>(
  scope: Scope,
  origin: SpanOrigin,
  body: () => Result,
  prepare: (() => void) | undefined,
): () => Result {
  return () => {
    prepare?.();
    if (listeners.start.length !== 0) notify('start', scope, origin);
    return body();
  };
}

/** What to call inside a new scope: its span starts, its observers are told, and `body` runs. */
export function opening<Result>(
  scope: Scope,
  origin: SpanOrigin,
  body: () => Result,
  prepare?: () => void,
): () => Result {
  guardRejections();
  shared.openScopes++;
  countTraffic(scope);
  const { spans } = shared;
  const begin =
    prepare === undefined && listeners.start.length === 0 ? body : announced(scope, origin, body, prepare);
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
  origin: SpanOrigin,
  body: () => Result,
  prepare?: () => void,
): Result {
  return enter(scope, undefined, opening(scope, origin, body, prepare));
}

export function endScope(scope: Scope, outcome: Outcome): void {
  if (scope.ended) return;
  scope.ended = true;
  shared.openScopes--;
  countTraffic(scope);
  scope.abort?.release?.();
  scope.span?.end(outcome);
  if (listeners.end.length !== 0) notify('end', scope, outcome);
}
