import { AsyncLocalStorage } from 'node:async_hooks';
import type { OutOfContextCall } from '../detectors/callbacks/misplaced';
import type { CheckedStore, ContextRecord } from './context-record';
import type { TrackedRequest } from './request';

/** Lives exactly as long as a request's context does, so it shows whether that has been collected. */
export interface GcSentinel {
  store: CheckedStore;
  value: unknown;
}

/** What the checker knows of the running code. It travels in a store of its own, beside the stores that it checks. */
export interface ShadowContext {
  /** The context that the code runs in. */
  readonly context?: ContextRecord | undefined;
  readonly sentinel?: GcSentinel | undefined;
  /** The context that it left on purpose, as `detach()` does. */
  readonly left?: ContextRecord | undefined;
  /** Set inside a callback that belongs to another context, and in all that it sets off. */
  readonly misplaced?: OutOfContextCall | undefined;
  /** The HTTP request that has arrived, until a context starts in it. */
  readonly inbound?: TrackedRequest | undefined;
  /** Set under data from a connection that several requests write to: the context that wrote last. */
  readonly connection?: ContextRecord | undefined;
}

export type ShadowStore = AsyncLocalStorage<ShadowContext | undefined>;

const { run, enterWith, getStore } = AsyncLocalStorage.prototype;

/** It has methods of its own, since those of the prototype get patched. */
export function createShadowStore(): ShadowStore {
  return Object.assign(new AsyncLocalStorage<ShadowContext>(), { run, enterWith, getStore });
}

export function findRequest(shadow: ShadowContext | undefined): TrackedRequest | undefined {
  return shadow?.context?.request ?? shadow?.inbound;
}
