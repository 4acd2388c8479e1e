// No hook is called when run() or key.with() changes the context in the middle of a callback.
import { AsyncResource } from 'node:async_hooks';
import { getSlot, patch, shared, storage, type Scope } from '@throughline/core/internal';

export interface SwitchWatcher {
  /** If no watcher wants a `run()`, none is told of it. */
  wants(scope: Scope | undefined): boolean;
  enter(scope: Scope | undefined): void;
  leave(scope: Scope | undefined): void;
}

/** Profiles share their wrappers, since wrappers that end out of order cannot be removed. */
const state = getSlot('sync-switches', 1, () => ({
  watchers: [] as readonly SwitchWatcher[],
  undo: [] as Array<() => void>,
}));

function callWatched(scope: Scope | undefined, fn: Function, self: unknown, args: unknown[]): unknown {
  const told = state.watchers;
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

function wrapRun(): () => void {
  function run(this: unknown, ...args: [Scope | undefined]): unknown {
    const [scope] = args;
    for (const watcher of state.watchers)
      if (watcher.wants(scope)) return callWatched(scope, storage.run, this, args);
    return Reflect.apply(storage.run, this, args);
  }
  shared.watchedRun = run;
  return () => void (shared.watchedRun = undefined);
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
  if (state.watchers.length === 0)
    state.undo = wrapsResources ? [wrapRun(), wrapRunInAsyncScope()] : [wrapRun()];
  state.watchers = [...state.watchers, watcher];
  return () => {
    state.watchers = state.watchers.filter((each) => each !== watcher);
    if (state.watchers.length === 0) for (const each of state.undo) each();
  };
}
