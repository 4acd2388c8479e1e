// A client's constructor often connects or sets a timer later, when the user's line is no longer on the stack.
import { executionAsyncResource } from 'node:async_hooks';
import type { Site } from '@throughline/probe';
import { originOf } from './origin';

const causes = new WeakMap<object, readonly Site[]>();

/** Notes the stack that led to a tick, promise or timer: its own if it is given, else that of the running one. */
export function noteCause(queued: object, sites: readonly Site[] | undefined): void {
  const cause = sites ?? causes.get(executionAsyncResource());
  if (cause !== undefined) causes.set(queued, cause);
}

/** The stack to blame for a connection or timer that is being made with `sites` on the stack. */
export function blamedSites(sites: readonly Site[]): readonly Site[] {
  const cause = causes.get(executionAsyncResource());
  return cause !== undefined && originOf(cause)?.isConstructed && originOf(sites) === undefined
    ? cause
    : sites;
}
