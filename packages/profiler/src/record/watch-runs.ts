// No hook is called when run(), detach() or key.with() changes the context in the middle of a callback.
import { patch, storage, type Scope } from '@throughline/core/internal';

export interface RunWatcher {
  enter(scope: Scope | undefined): void;
  leave(scope: Scope | undefined): void;
}

/** Profiles share one patch, since patches that end out of order cannot be removed. */
let watchers: readonly RunWatcher[] = [];
let unpatch: (() => void) | undefined;

function watched(run: typeof storage.run): typeof storage.run {
  return function (this: unknown, ...args: [Scope | undefined]) {
    const told = watchers;
    for (const watcher of told) watcher.enter(args[0]);
    try {
      return Reflect.apply(run, this, args);
    } finally {
      for (const watcher of told) watcher.leave(args[0]);
    }
  };
}

/** Tells `watcher` of each `run()` of our store. Returns the function that stops this. */
export function watchRuns(watcher: RunWatcher): () => void {
  if (watchers.length === 0) unpatch = patch(storage, 'run', watched);
  watchers = [...watchers, watcher];
  return () => {
    watchers = watchers.filter((each) => each !== watcher);
    if (watchers.length === 0) unpatch!();
  };
}
