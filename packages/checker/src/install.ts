import { isMainThread } from 'node:worker_threads';
import { startChecker, type Checker } from './checker';
import { installLoader } from './load/loader';
import { runsTestsInChildren } from './load/node-flags';
import type { Loaded } from './load/prepare';

/** The checker of this thread. `findInstalled()` gives it in any realm. */
export interface Installed extends Pick<Checker, 'startRun' | 'onChange'> {
  /** Every file of the user's that has been loaded so far. */
  loaded(): readonly Loaded[];
  /** Judges a block that has only just ended, and watches for no more. */
  stopWatchdog(): void;
}

/** Rewrites the user's files from now on, and follows contexts for as long as the thread lasts. */
export function install(editsFolder?: string): Installed {
  const checker = startChecker({ detailed: false });
  // Before any of the user's code, or a test runner would list the watchdog's handles as that code's. The parent process
  // of `node --test` has no inspector for it.
  const stopWatchdog = isMainThread && !runsTestsInChildren() ? checker.watchBlocks() : () => {};
  const { startRun, onChange } = checker;
  const installed: Installed = { startRun, onChange, stopWatchdog, loaded: () => listFiles() };
  const listFiles = installLoader(checker, installed, editsFolder);
  return installed;
}
