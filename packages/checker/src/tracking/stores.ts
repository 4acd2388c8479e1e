// Patches AsyncLocalStorage, so that the shadow follows every store that is checked.
import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks';
import { types } from 'node:util';
import { patch } from '@throughline/core/internal';
import { notePass } from '../detectors/callbacks/arguments';
import { noteEnterWith } from '../detectors/callbacks/enter-with';
import { noteContextRead } from '../detectors/context-read';
import { noteStoreUse } from '../detectors/shared/writes';
import type { CheckerState } from '../state';
import { classifyStore, examineRead } from './classify';
import type { CheckedStore } from './context-record';
import { shadowForEntering, shadowForLeaving } from './contexts';
import { createUnpack, findCopy, observeCopy } from './scopes';
import type { ShadowContext } from './shadow';
import { findFunctionSite } from './sites';

type Callback = (...args: unknown[]) => unknown;
type Method = (this: object, ...args: never[]) => unknown;

export function watchStores(state: CheckerState): () => void {
  const { shadow } = state;
  /** `undefined` for one that is not checked, such as a test runner's. */
  const stores = new WeakMap<object, CheckedStore | undefined>();
  const stops: Array<() => void> = [];
  /** Node's own methods call each other. */
  let insideNode = false;

  /** Throughline's is recognised at its first use of any kind, so that it is observed before its first context starts. */
  function recognise(storage: object): CheckedStore | undefined {
    if (insideNode) return undefined;
    noteStoreUse(state);
    const copy = stores.has(storage) ? undefined : findCopy(state, storage);
    if (copy !== undefined) {
      const store = {
        kind: 'throughline',
        peek: createPeek(storage),
        unpack: createUnpack(copy),
        isIgnored: false,
      } as const;
      stores.set(storage, store);
      stops.push(observeCopy(state, copy, store));
    }
    return stores.get(storage);
  }

  /** Any other store is judged when it is entered. */
  function classify(storage: object): CheckedStore | undefined {
    const store = recognise(storage);
    if (insideNode || store !== undefined) return store;
    stores.set(storage, classifyStore(state, createPeek(storage), !stores.has(storage)));
    return stores.get(storage);
  }

  /** It holds the store weakly, so that a finished test file can be collected. */
  function createPeek(storage: object): () => unknown {
    const reference = new WeakRef(storage);
    return () =>
      reference.deref() && callWithFlag(true, AsyncLocalStorage.prototype.getStore, reference.deref(), []);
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

  /**
   * Gives the function that calls one of Node's methods under `next`, with `leading` and then the callback as arguments.
   * Being bound, it adds no frame to the stack: scopes may nest hundreds deep.
   */
  function bindToShadow(
    next: ShadowContext | undefined,
    method: Method,
    self: object,
    leading: unknown[],
    callback: Callback,
    args: unknown[],
  ): () => unknown {
    const inner = callWithFlag.bind(undefined, false, callback, undefined, args);
    const call = callWithFlag.bind(undefined, true, method, self, [...leading, inner]);
    return next === undefined ? call : shadow.run.bind(shadow, next, call);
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
          const next = store && shadowForEntering(state, store, value);
          if (store === undefined) return Reflect.apply(original, this, [value, callback, ...args]);
          // The body of a generator runs only after run() has returned.
          const generator = types.isGeneratorFunction(callback)
            ? findFunctionSite(state, callback)
            : undefined;
          if (generator !== undefined && next?.context !== undefined)
            notePass(state, next.context, generator, generator);
          return bindToShadow(next, original, this, [value], callback, args)();
        },
    ),
    patch(
      storage,
      'exit',
      (original) =>
        function (callback: Callback, ...args: unknown[]) {
          if (recognise(this)?.isIgnored !== false) return Reflect.apply(original, this, [callback, ...args]);
          return bindToShadow(shadowForLeaving(state), original, this, [], callback, args)();
        },
    ),
    patch(
      storage,
      'enterWith',
      (original) =>
        function (value: unknown) {
          const store = classify(this);
          const next = store && shadowForEntering(state, store, value);
          if (next !== undefined) shadow.enterWith(next);
          if (store !== undefined) noteEnterWith(state, store, value);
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
          const value = original.call(this);
          if (store?.isIgnored) examineRead(state, store);
          // Throughline looks into its store for its own purposes too, and tells observers which reads are the
          // application's.
          if (store?.isIgnored === false && store.kind !== 'throughline')
            noteContextRead(state, store, value);
          return value;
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
