// Patches AsyncLocalStorage, so that the shadow follows every store that is checked.
import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks';
import { patch } from '@throughline/core/internal';
import { captureStack, resolveSite } from '@throughline/probe';
import { noteContextRead } from '../detectors/context-read';
import type { CheckerState } from '../state';
import type { CheckedStore } from './context-record';
import { shadowForEntering, shadowForLeaving } from './contexts';
import { findCopy, observeCopy } from './scopes';
import type { ShadowContext } from './shadow';

type Callback = (...args: unknown[]) => unknown;
type Method = (this: object, ...args: never[]) => unknown;

function isCalledByUser(): boolean {
  const frames = captureStack(10).filter(({ file }) => file !== '');
  return frames.map(resolveSite).find(({ kind }) => kind !== 'throughline')?.kind === 'user';
}

export function watchStores(state: CheckerState): () => void {
  const { shadow } = state;
  /** `undefined` for the stores of test runners and tracing libraries, which follow rules of their own. */
  const stores = new WeakMap<object, CheckedStore | undefined>();
  const stops: Array<() => void> = [];
  /** Node's own methods call each other. */
  let insideNode = false;

  /** Throughline's is recognised at its first use of any kind, so that it is observed before its first context starts. */
  function recognise(storage: object): CheckedStore | undefined {
    if (insideNode) return undefined;
    const copy = stores.has(storage) ? undefined : findCopy(state, storage);
    if (copy !== undefined) {
      const store = { kind: 'throughline' } as const;
      stores.set(storage, store);
      stops.push(observeCopy(state, copy, store));
    }
    return stores.get(storage);
  }

  /** Any other store is judged by who first enters it. */
  function classify(storage: object): CheckedStore | undefined {
    const store = recognise(storage);
    if (insideNode || stores.has(storage)) return store;
    stores.set(storage, isCalledByUser() ? { kind: 'application' } : undefined);
    return stores.get(storage);
  }

  function callWithFlag(flag: boolean, fn: Function, self: unknown, args: unknown[]): unknown {
    const before = insideNode;
    insideNode = flag;
    try {
      return Reflect.apply(fn, self, args);
    } finally {
      insideNode = before;
    }
  }

  /** Calls one of Node's methods under `next`. Its arguments are `leading`, and then the callback. */
  function runWithShadow(
    next: ShadowContext,
    method: Method,
    self: object,
    leading: unknown[],
    callback: Callback,
    args: unknown[],
  ): unknown {
    const inner = callWithFlag.bind(undefined, false, callback, undefined, args);
    return shadow.run(next, callWithFlag, true, method, self, [...leading, inner]);
  }

  const storage: Record<'run' | 'exit' | 'enterWith' | 'getStore', Method> = AsyncLocalStorage.prototype;
  const resource: Record<'runInAsyncScope', Method> = AsyncResource.prototype;
  stops.push(
    patch(
      storage,
      'run',
      (original) =>
        function (value: unknown, callback: Callback, ...args: unknown[]) {
          const store = classify(this);
          if (store === undefined) return Reflect.apply(original, this, [value, callback, ...args]);
          return runWithShadow(
            shadowForEntering(state, store, value),
            original,
            this,
            [value],
            callback,
            args,
          );
        },
    ),
    patch(
      storage,
      'exit',
      (original) =>
        function (callback: Callback, ...args: unknown[]) {
          if (recognise(this) === undefined) return Reflect.apply(original, this, [callback, ...args]);
          return runWithShadow(shadowForLeaving(state), original, this, [], callback, args);
        },
    ),
    patch(
      storage,
      'enterWith',
      (original) =>
        function (value: unknown) {
          const store = classify(this);
          if (store !== undefined) shadow.enterWith(shadowForEntering(state, store, value));
          return Reflect.apply(original, this, [value]);
        },
    ),
    // The watchdog calls this inside interrupted regular expressions, so for Throughline's store it must run none.
    patch(
      storage,
      'getStore',
      (original) =>
        function () {
          const store = recognise(this);
          // Throughline looks into its store for its own ends too, and tells observers which reads are the application's.
          if (store !== undefined && store.kind !== 'throughline') noteContextRead(state, store);
          return original.call(this);
        },
    ),
    // Entering a snapshot that has no context is how detach() leaves one.
    patch(
      resource,
      'runInAsyncScope',
      (original) =>
        function (callback: Callback, self: unknown, ...args: unknown[]) {
          const leaving = shadowForLeaving(state);
          if (leaving.left === undefined) return Reflect.apply(original, this, [callback, self, ...args]);
          const call = (): unknown => Reflect.apply(callback, self, args);
          const inside = (): unknown => {
            const entered = shadow.getStore();
            return (entered?.context ?? entered?.left) ? call() : shadow.run(leaving, call);
          };
          return Reflect.apply(original, this, [inside]);
        },
    ),
  );
  return () => stops.forEach((stop) => stop());
}
