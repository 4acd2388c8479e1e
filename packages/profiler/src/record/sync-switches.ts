// No hook is called when run(), detach() or key.with() changes the context in the middle of a callback. From Node 24,
// runInAsyncScope() does call one, but before it has changed the context.
import { AsyncResource } from 'node:async_hooks';
import { patch, storage, type Scope } from '@throughline/core/internal';

export interface SwitchWatcher {
  enter(scope: Scope | undefined): void;
  leave(scope: Scope | undefined): void;
}

/** Profiles share their patches, since patches that end out of order cannot be removed. */
let watchers: readonly SwitchWatcher[] = [];
let undo: Array<() => void> = [];

function callWatched<Result>(scope: Scope | undefined, fn: Function, self: unknown, args: unknown[]): Result {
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

function patchSwitches(): Array<() => void> {
  return [
    patch(
      storage,
      'run',
      (run) =>
        function (this: unknown, ...args: [Scope | undefined]) {
          return callWatched(args[0], run, this, args);
        },
    ),
    patch(
      AsyncResource.prototype,
      'runInAsyncScope',
      (runInScope) =>
        function (this: unknown, fn, self, ...args) {
          return Reflect.apply(runInScope, this, [callInActiveScope, undefined, fn, self, args]);
        },
    ),
  ];
}

/** Tells `watcher` of each synchronous change of context. Returns the function that stops this. */
export function watchSyncSwitches(watcher: SwitchWatcher): () => void {
  if (watchers.length === 0) undo = patchSwitches();
  watchers = [...watchers, watcher];
  return () => {
    watchers = watchers.filter((each) => each !== watcher);
    if (watchers.length === 0) for (const each of undo) each();
  };
}
