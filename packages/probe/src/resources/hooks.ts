import { createHook, executionAsyncId, executionAsyncResource } from 'node:async_hooks';
import { promiseHooks } from 'node:v8';
import { RUNTIME } from '@throughline/core/internal';

export interface AsyncListener {
  /** `hook` is the function that the runtime called, for cutting the stack. */
  init(id: number, type: string, trigger: number, resource: object, hook: Function): void;
  before?(id: number, resource: object): void;
  after?(id: number): void;
  resolve?(id: number): void;
}

type Guarded = (id: number, resource?: object) => void;

export interface Hooks {
  enable(): void;
  disable(): void;
}

/** A promise that continues no other has the running callback as its trigger. */
export function isOwnTrigger(trigger: number): boolean {
  return trigger === executionAsyncId();
}

let muted = false;

/** Runs a tool's own code. No listener is told of the resources that it makes. */
export function withHooksMuted<Result>(fn: () => Result): Result {
  const outer = muted;
  muted = true;
  try {
    return fn();
  } finally {
    muted = outer;
  }
}

const promiseIds = new WeakMap<object, number>();
let lastPromiseId = 0;

/** V8's own hooks have no ids. These count down from -1, so that none is an async id too. */
function promiseId(promise: object): number {
  if (!promiseIds.has(promise)) promiseIds.set(promise, --lastPromiseId);
  return promiseIds.get(promise)!;
}

/** Deno's async hooks leave promises out. */
function denoPromiseHooks(listener: Required<AsyncListener>): Hooks {
  let stop: Function | undefined;
  function init(promise: object, parent?: object): void {
    listener.init(
      promiseId(promise),
      'PROMISE',
      parent ? promiseId(parent) : executionAsyncId(),
      promise,
      init,
    );
  }
  return {
    enable(): void {
      stop ??= promiseHooks.createHook({
        init,
        before: (promise) => listener.before(promiseId(promise), promise),
        after: (promise) => listener.after(promiseId(promise)),
        settled: (promise) => listener.resolve(promiseId(promise)),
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
  function fail(error: unknown): void {
    // A hook can be the first to overflow a nearly full stack. That is the application's fault, not the tool's.
    if (!(error instanceof RangeError && error.message.includes('call stack')))
      withHooksMuted(() => onFault(error));
  }
  function guarded(hook: ((id: number, resource: object) => void) | undefined): Guarded {
    return (id, resource) => {
      try {
        if (!muted) hook?.(id, resource!);
      } catch (error) {
        fail(error);
      }
    };
  }
  // Not through guarded(), whose frame would be walked for every stack.
  function init(id: number, type: string, trigger: number, resource: object, hook: Function = init): void {
    try {
      if (!muted) listener.init(id, type, trigger, resource, hook);
    } catch (error) {
      fail(error);
    }
  }
  const [before, after, resolve] = [
    guarded(listener.before),
    guarded(listener.after),
    guarded(listener.resolve),
  ];

  // No destroy hook: it would have the garbage collector track every promise.
  const hooks: Hooks[] = [
    createHook({
      init,
      before: listener.before && ((id) => before(id, executionAsyncResource())),
      after: listener.after && after,
      promiseResolve: listener.resolve && resolve,
    }),
  ];
  if (RUNTIME === 'deno') hooks.push(denoPromiseHooks({ init, before, after, resolve }));
  return {
    enable: () => hooks.forEach((hook) => hook.enable()),
    disable: () => hooks.forEach((hook) => hook.disable()),
  };
}
