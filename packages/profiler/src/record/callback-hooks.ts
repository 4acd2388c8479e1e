import { createHook } from 'node:async_hooks';
import { promiseHooks } from 'node:v8';
import { PROMISES_HOLD_CONTEXT, storage, type Scope } from '@throughline/core/internal';
import { createScopeReader } from './resource-scope';

export interface CallbackHooks {
  /** Whether an `await` that began while the hooks were off resumes without them. */
  readonly missesEarlierAwaits: boolean;
  /** Whether `before` is given the caller's scope for a call of `runInAsyncScope()`, and not the resource's. */
  readonly missesResourceScopes: boolean;
  /** Makes each `await` that begins from now on call the hooks when it resumes, if they are enabled by then. */
  prepare(): void;
  enable(): void;
  disable(): void;
}

/** Calls `enter` with the scope of every callback as it starts, and `after` as it ends. Neither may throw. */
export function createCallbackHooks(
  enter: (scope: Scope | undefined) => void,
  after: () => void,
): CallbackHooks {
  const before = (): void => enter(storage.getStore());
  // Before Node 24 every promise is tracked for the store anyway.
  if (PROMISES_HOLD_CONTEXT) {
    const hook = createHook({ before, after });
    return {
      missesEarlierAwaits: false,
      missesResourceScopes: false,
      prepare() {},
      enable: () => hook.enable(),
      disable: () => hook.disable(),
    };
  }

  const readScope = createScopeReader();
  // V8's own promise hooks cost less than async ids for promises. A Node without the option calls both, to no harm.
  const options = {
    before: readScope ? (): void => enter(readScope()) : before,
    after,
    trackPromises: false,
  };
  const hook = createHook(options);
  let stopPromiseHooks: Function | undefined;
  function setPromiseHooks(callbacks?: Parameters<typeof promiseHooks.createHook>[0]): void {
    stopPromiseHooks?.();
    stopPromiseHooks = callbacks && promiseHooks.createHook(callbacks);
  }
  return {
    missesEarlierAwaits: true,
    missesResourceScopes: readScope === undefined,
    prepare: () => setPromiseHooks({ after() {} }),
    enable(): void {
      hook.enable();
      setPromiseHooks({ before, after });
    },
    disable(): void {
      hook.disable();
      setPromiseHooks();
    },
  };
}
