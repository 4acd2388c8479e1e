import { createHook, executionAsyncId, executionAsyncResource } from 'node:async_hooks';
import { promiseHooks } from 'node:v8';

export interface AsyncListener {
  /** `hook` is the function that the runtime called, for cutting the stack. */
  init(id: number, type: string, trigger: number, resource: object, hook: Function): void;
  before?(id: number, resource: object): void;
  after?(id: number): void;
  resolve(id: number): void;
}

export interface Hooks {
  enable(): void;
  disable(): void;
}

/** The trigger of a promise that continues no other. */
export function isOwnTrigger(trigger: number): boolean {
  return trigger === executionAsyncId();
}

let muted = false;

/** Runs the tracer's own code, whose resources no listener hears of. */
export function unheard<Result>(fn: () => Result): Result {
  const outer = muted;
  muted = true;
  try {
    return fn();
  } finally {
    muted = outer;
  }
}

/** Deno's async hooks leave promises out. V8's own have no ids, so these count down from -1. */
function denoPromiseHooks(listener: Required<AsyncListener>): Hooks {
  const ids = new WeakMap<object, number>();
  let last = 0;
  let stop: Function | undefined;
  const idOf = (promise: object): number => ids.get(promise) ?? (ids.set(promise, --last), last);
  function init(promise: object, parent?: object): void {
    listener.init(idOf(promise), 'PROMISE', parent ? idOf(parent) : executionAsyncId(), promise, init);
  }
  return {
    enable(): void {
      stop ??= promiseHooks.createHook({
        init,
        before: (promise) => listener.before(idOf(promise), promise),
        after: (promise) => listener.after(idOf(promise)),
        settled: (promise) => listener.resolve(idOf(promise)),
      });
    },
    disable(): void {
      stop?.();
      stop = undefined;
    },
  };
}

/** A hook that throws kills the process, so a fault goes to `onFault` instead. */
export function createHooks(listener: AsyncListener, onFault: (error: unknown) => void): Hooks {
  function guarded<Args extends unknown[]>(
    hook: ((...args: Args) => void) | undefined,
  ): (...args: Args) => void {
    return (...args) => {
      if (muted) return;
      try {
        hook?.(...args);
      } catch (error) {
        // With the application's stack nearly full, it is the application's turn to overflow.
        if (!(error instanceof RangeError && error.message.includes('call stack')))
          unheard(() => onFault(error));
      }
    };
  }
  const safe = {
    init: guarded(listener.init),
    before: guarded(listener.before),
    after: guarded(listener.after),
    resolve: guarded(listener.resolve),
  };
  function init(id: number, type: string, trigger: number, resource: object): void {
    safe.init(id, type, trigger, resource, init);
  }
  // No destroy hook: it would have the garbage collector track every promise.
  const hooks: Hooks[] = [
    createHook({
      init,
      before: listener.before && ((id) => safe.before(id, executionAsyncResource())),
      after: listener.after && safe.after,
      promiseResolve: safe.resolve,
    }),
  ];
  if ('Deno' in globalThis) hooks.push(denoPromiseHooks(safe));
  return {
    enable: () => hooks.forEach((hook) => hook.enable()),
    disable: () => hooks.forEach((hook) => hook.disable()),
  };
}
