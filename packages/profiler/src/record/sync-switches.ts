// No hook is called when run() or key.with() changes the context in the middle of a callback.
import { AsyncResource } from 'node:async_hooks';
import { patch, storage, type Scope } from '@throughline/core/internal';

export interface SwitchWatcher {
  /** If no watcher wants a `run()`, none is told of it. */
  wants(scope: Scope | undefined): boolean;
  enter(scope: Scope | undefined): void;
  leave(scope: Scope | undefined): void;
}

/** Profiles share their patches, since patches that end out of order cannot be removed. */
let watchers: readonly SwitchWatcher[] = [];
let undo: Array<() => void> = [];

function callWatched(scope: Scope | undefined, fn: Function, self: unknown, args: unknown[]): unknown {
  const told = watchers;
  for (const watcher of told) watcher.enter(scope);
  try {
    return Reflect.apply(fn, self, args);
  } finally {
    for (const watcher of told) watcher.leave(scope);
  }
}

function callInActiveScope(fn: Function, self: unknown, args: unknown[]): unknown {
  return callWatched(storage.getStore(), fn, self, args);
}

/**
 * Every request calls `run`. Swapping the prototype costs less than `patch()` would, and leaves the store's shape as it
 * was.
 */
function wrapRun(): () => void {
  const original = Object.getPrototypeOf(storage) as typeof storage;
  function run(this: unknown, ...args: [Scope | undefined]): unknown {
    const [scope] = args;
    for (const watcher of watchers)
      if (watcher.wants(scope)) return callWatched(scope, original.run, this, args);
    return Reflect.apply(original.run, this, args);
  }
  Object.setPrototypeOf(storage, Object.assign(Object.create(original), { run }));
  return () => Object.setPrototypeOf(storage, original);
}

/** A last resort: once its prototype has been changed, making an AsyncResource stays slower for good. */
function wrapRunInAsyncScope(): () => void {
  return patch(
    AsyncResource.prototype,
    'runInAsyncScope',
    (runInScope) =>
      function (this: unknown, fn, self, ...args) {
        return Reflect.apply(runInScope, this, [callInActiveScope, undefined, fn, self, args]);
      },
  );
}

/** Tells `watcher` of each synchronous change of context. Returns the function that stops this. */
export function watchSyncSwitches(watcher: SwitchWatcher, wrapsResources: boolean): () => void {
  if (watchers.length === 0) undo = wrapsResources ? [wrapRun(), wrapRunInAsyncScope()] : [wrapRun()];
  watchers = [...watchers, watcher];
  return () => {
    watchers = watchers.filter((each) => each !== watcher);
    if (watchers.length === 0) for (const each of undo) each();
  };
}
