import { setMaxListeners } from 'node:events';
import type { Scope } from './scope';
import { getRun, storage } from './shared';

/** What a scope needs to abort. It is made on first use. */
export interface AbortState {
  /** Made only when somebody asks for the signal. */
  controller?: AbortController;
  /** Set once the scope has aborted. */
  reason?: DOMException;
  /** The client of this request left before the response was complete. */
  clientLeft?: boolean;
  deadline?: NodeJS.Timeout;
  /** Open nested scopes with signals of their own, which abort when this one does. */
  dependents?: Set<Scope>;
  /** The state that has this scope among its dependents. */
  followed?: AbortState;
}

function abortWithDependents(first: Scope, reason: DOMException): void {
  const scopes = [first];
  for (const scope of scopes) {
    const state = (scope.abort ??= {});
    if (state.reason !== undefined) continue;
    state.reason = reason;
    getRun().call(storage, scope, () => state.controller?.abort(reason));
    for (const dependent of state.dependents ?? []) scopes.push(dependent);
  }
}

export function getAbortSignal(scope: Scope): AbortSignal {
  const state = (scope.abort ??= {});
  if (state.controller === undefined) {
    state.controller = new AbortController();
    // One signal serves all of a request's calls, so many listeners are no sign of a leak.
    setMaxListeners(0, state.controller.signal);
    if (state.reason !== undefined) state.controller.abort(state.reason);
  }
  return state.controller.signal;
}

export function abortScope(scope: Scope, message: string, name: 'AbortError' | 'TimeoutError'): void {
  const reason = new DOMException(message, name);
  // Until it is read, a stack holds the receiver of each frame, and `res` is one of them.
  reason.stack = String(reason.stack);
  abortWithDependents(scope, reason);
}

export function abortForClient(request: Scope): void {
  (request.abort ??= {}).clientLeft = true;
  abortScope(request, 'The connection closed before the response was complete.', 'AbortError');
}

export function hasTimedOut(scope: Scope): boolean {
  return scope.abortOwner.abort?.reason?.name === 'TimeoutError';
}

function follow(scope: Scope, outer: Scope): void {
  const followed = (outer.abort ??= {});
  if (followed.reason !== undefined) return abortWithDependents(scope, followed.reason);
  (followed.dependents ??= new Set()).add(scope);
  (scope.abort ??= {}).followed = followed;
}

/**
 * For a scope that starts under an ended one. A deadline that has passed does not reach it, or a job that schedules
 * its own next round would stay aborted for ever. It still aborts with a request that is open, or whose client left.
 */
export function followRequest(scope: Scope): void {
  const { root } = scope;
  if (root.httpMethod === undefined) return;
  if (root.abort?.clientLeft || (!root.ended && root.abort?.reason === undefined)) follow(scope, root);
}

/** Gives a new scope a signal of its own, which aborts after `timeout` ms or with the signal around it. */
export function setDeadline(scope: Scope, timeout: number): void {
  if (scope.abortOwner !== scope) follow(scope, scope.abortOwner);
  scope.abortOwner = scope;
  const expire = (): void => abortScope(scope, `The deadline of ${timeout} ms has passed.`, 'TimeoutError');
  (scope.abort ??= {}).deadline = storage.run(scope, setTimeout, expire, timeout);
}

/** An ended scope aborts no more. */
export function releaseAbort(scope: Scope, state: AbortState): void {
  clearTimeout(state.deadline);
  state.followed?.dependents?.delete(scope);
  state.deadline = state.followed = undefined;
}
