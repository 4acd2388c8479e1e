import { AsyncResource } from 'node:async_hooks';
import { hideContextFromCrashHandlers } from './crash-handlers';
import { RUNTIME } from './runtime';
import type { Scope } from './scope';
import { getRun, storage } from './shared';

/** The async_hooks type of our snapshots, by which the tracer knows them from the application's work. */
export const SNAPSHOT_TYPE = 'ThroughlineSnapshot';
const SNAPSHOT_OPTIONS = { requireManualDestroy: true };

/** Captures every AsyncLocalStorage store as it is now. */
export function snapshot(): AsyncResource {
  return new AsyncResource(SNAPSHOT_TYPE, SNAPSHOT_OPTIONS);
}

// Where Node keeps stores on a resource: one symbol for each before Node 24, then one frame for all.
const STORE_SYMBOLS = new Set(['kResourceStore', 'context_frame']);

/** A snapshot with no store in it. Node has no public way to make one; `onMoved` is called if the private way fails. */
export function emptySnapshot(onMoved?: () => void): AsyncResource {
  const stores = snapshot();
  let found = false;
  for (const symbol of Object.getOwnPropertySymbols(stores)) {
    if (STORE_SYMBOLS.has(symbol.description ?? '')) found = Reflect.set(stores, symbol, undefined);
  }
  if (!found && RUNTIME === 'node' && storage.getStore() !== undefined) onMoved?.();
  return stores;
}

function callIn(scope: Scope | undefined, fn: Function, self: unknown, args: ArrayLike<unknown>): unknown {
  // Before Node 24, a run() inside a snapshot writes to it, so a snapshot that is entered twice can be wrong.
  return storage.getStore() === scope
    ? Reflect.apply(fn, self, args)
    : getRun().call(storage, scope, Reflect.apply, fn, self, args);
}

/** Calls `fn` in `scope`. The other stores come from `stores` if it is given, and otherwise stay as they are. */
export function enter<Result>(
  scope: Scope | undefined,
  stores: AsyncResource | undefined,
  fn: (...args: never) => Result,
  self?: unknown,
  args: ArrayLike<unknown> = [],
): Result {
  let returned = false;
  try {
    const result =
      stores === undefined
        ? getRun().call(storage, scope, Reflect.apply, fn, self, args)
        : stores.runInAsyncScope(callIn, undefined, scope, fn, self, args);
    returned = true;
    return result as Result;
  } finally {
    // No catch: throwing again would move the source line that Node prints for a crash.
    if (!returned) {
      const outer = storage.getStore();
      if (outer !== undefined && outer.root !== scope?.root) hideContextFromCrashHandlers();
    }
  }
}
