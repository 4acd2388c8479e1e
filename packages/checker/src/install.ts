import { isMainThread } from 'node:worker_threads';
import { hookCommonJs } from './load/commonjs';
import { hookModules } from './load/modules';
import { hookSandboxes } from './load/sandboxes';
import { createPrepare, type Loaded } from './load/source';
import { HOOK, type OpenFile } from './rewrite/protocol';
import { watchBlocks } from './watch/blocks';
import { topCall } from './watch/call';
import { addFile } from './watch/files';
import { addRealm } from './watch/scopes';
import { openWindow, watchContexts, type Window } from './watch/watch';

/** The checker of this thread. It stands in the hook's slot on every global object. */
export interface Installed extends OpenFile {
  openWindow(): Window;
  /** Every file of the user's that has been loaded so far. */
  loaded(): readonly Loaded[];
  /** Judges a block that has only just ended, and watches for no more. */
  stopWatchdog(): void;
}

/** Rewrites the user's files from now on, and follows contexts for as long as the thread lasts. */
export function install(): Installed {
  const loaded: Loaded[] = [];
  const tell = (file: Loaded): void => void loaded.push(file);
  const prepare = createPrepare(tell);
  const catchUp = hookModules(prepare, tell);
  let stopWatchdog: (() => void) | undefined;

  const open: OpenFile = (...table) => {
    // Not sooner: a process that runs none of the user's code needs no second thread.
    if (isMainThread) stopWatchdog ??= watchBlocks();
    return topCall(addFile(...table));
  };
  const installed: Installed = Object.assign(open, {
    openWindow,
    loaded(): readonly Loaded[] {
      catchUp();
      return loaded;
    },
    stopWatchdog: () => stopWatchdog?.(),
  });
  const publish = (global: object): void =>
    void Reflect.defineProperty(global, Symbol.for(HOOK), { value: installed, configurable: true });

  publish(globalThis);
  hookCommonJs(prepare);
  hookSandboxes(prepare, (global) => {
    addRealm(global);
    publish(global);
  });
  watchContexts(false);
  return installed;
}
