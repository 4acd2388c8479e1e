import { isMainThread } from 'node:worker_threads';
import { startChecker, type Checker } from './checker';
import { hookCommonJs } from './load/commonjs';
import { hookModules } from './load/modules';
import { hookSandboxes } from './load/sandboxes';
import { createPrepare, type Loaded } from './load/source';
import { HOOK, type OpenFile } from './rewrite/protocol';

/** The checker of this thread. It stands in the hook's slot on every global object. */
export interface Installed extends OpenFile, Pick<Checker, 'startRun' | 'onChange'> {
  /** Every file of the user's that has been loaded so far. */
  loaded(): readonly Loaded[];
  /** Judges a block that has only just ended, and watches for no more. */
  stopWatchdog(): void;
}

/** Rewrites the user's files from now on, and follows contexts for as long as the thread lasts. */
export function install(): Installed {
  const checker = startChecker({ detailed: false });
  const loaded: Loaded[] = [];
  const tell = (file: Loaded): void => void loaded.push(file);
  const prepare = createPrepare(tell);
  const catchUp = hookModules(prepare, tell, checker);
  let stopWatchdog: (() => void) | undefined;

  const open: OpenFile = (...table) => {
    // Not sooner: a process that runs none of the user's code needs no second thread.
    if (isMainThread) stopWatchdog ??= checker.watchBlocks();
    return checker.openFile(...table);
  };
  const installed: Installed = Object.assign(open, {
    startRun: checker.startRun,
    onChange: checker.onChange,
    loaded(): readonly Loaded[] {
      catchUp();
      return loaded;
    },
    stopWatchdog: () => stopWatchdog?.(),
  });
  const publish = (global: object): void =>
    void Reflect.defineProperty(global, Symbol.for(HOOK), { value: installed, configurable: true });

  publish(globalThis);
  hookCommonJs(prepare, checker);
  hookSandboxes(
    (...args) => checker.whileLoading(() => prepare(...args)),
    (global) => {
      checker.addRealm(global);
      publish(global);
    },
  );
  return installed;
}
