// Node runs every `--require` preload again in the thread of `module.register()`. If that thread exists only for us,
// the user's preloads must not run there: one may print, or listen on a port. They wait for a hook of the user's own.
import Module from 'node:module';
import { getEnvironmentData, isMainThread, parentPort, setEnvironmentData } from 'node:worker_threads';
import { patch } from '@throughline/core/internal';
import { hasLoaderFlag } from './node-flags';

interface CommonJsLoader {
  _load(request: string, parent?: { id: string }, ...rest: unknown[]): unknown;
}

export const IS_HOOKS_THREAD: boolean = !isMainThread && parentPort === null;

const STARTED_BY_US = 'throughline.check.hooks-thread';
/** An event, because the preload and the hooks are two bundles. */
const RUN_PRELOADS = 'throughline.check.run-preloads';

/** `register` makes the first call of `module.register()`. */
export function startHooksThread(register: () => void): void {
  setEnvironmentData(STARTED_BY_US, !hasLoaderFlag());
  register();
  setEnvironmentData(STARTED_BY_US, false);
}

/** For our preload in that thread, which is the first. */
export function postponePreloads(): void {
  if (!getEnvironmentData(STARTED_BY_US)) return;
  patch(Module as unknown as CommonJsLoader, '_load', (load) => (...args) => {
    const run = (): unknown => load.apply(Module, args);
    return args[1]?.id === 'internal/preload' ? process.once(RUN_PRELOADS, run) : run();
  });
}

export function runPostponedPreloads(): void {
  (process as NodeJS.EventEmitter).emit(RUN_PRELOADS);
}
