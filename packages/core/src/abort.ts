import { setMaxListeners } from 'node:events';
import type { Scope } from './scope';
import { storage } from './shared';

/** The abort state of a scope, made on first use. */
export interface Abort {
  readonly controller: AbortController;
  /** Open nested scopes with deadlines of their own, which abort when this one does. */
  readonly dependents: Set<Scope>;
  release: (() => void) | undefined;
}

function abortOf(scope: Scope): Abort {
  if (scope.abort === undefined) {
    scope.abort = { controller: new AbortController(), dependents: new Set(), release: undefined };
    // One signal serves all of a request's calls, so many listeners are no sign of a leak.
    setMaxListeners(0, scope.abort.controller.signal);
  }
  return scope.abort;
}

export function abortSignalOf(scope: Scope): AbortSignal {
  return abortOf(scope).controller.signal;
}

function abortAll(first: Scope, reason: unknown): void {
  const scopes = [first];
  for (const scope of scopes) {
    const { controller, dependents } = abortOf(scope);
    storage.run(scope, () => controller.abort(reason));
    for (const dependent of dependents) scopes.push(dependent);
  }
}

export function abortScope(scope: Scope, message: string, name: 'AbortError' | 'TimeoutError'): void {
  const reason = new DOMException(message, name);
  // Until it is read, a stack holds the receiver of each frame, and `res` is one of them.
  reason.stack = String(reason.stack);
  abortAll(scope, reason);
}

/** Gives a new scope a signal of its own, which aborts after `timeout` ms or with the signal around it. */
export function setDeadline(scope: Scope, timeout: number): void {
  const outer = scope.abortOwner === scope ? undefined : abortOf(scope.abortOwner);
  scope.abortOwner = scope;
  const expire = (): void => abortScope(scope, `The deadline of ${timeout} ms has passed.`, 'TimeoutError');
  const timer = storage.run(scope, setTimeout, expire, timeout);
  const abort = abortOf(scope);
  function release(): void {
    clearTimeout(timer);
    outer?.dependents.delete(scope);
    abort.release = undefined;
  }
  abort.release = release;
  outer?.dependents.add(scope);
  if (outer?.controller.signal.aborted) abortAll(scope, outer.controller.signal.reason);
}
