import { AsyncLocalStorage } from 'node:async_hooks';
import type { OutOfContextCall } from '../detectors/callbacks/closures';
import type { ContextRecord } from './context-record';
import type { InboundRequest } from './inbound';

/** Lives exactly as long as a request's context does, so it shows whether that has been collected. */
export interface GcSentinel {
  readonly context: unknown;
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
  /** The HTTP request that has just arrived. */
  readonly inbound?: InboundRequest | undefined;
}

export type ShadowStore = AsyncLocalStorage<ShadowContext | undefined>;

const { run, enterWith, getStore } = AsyncLocalStorage.prototype;

/** It has methods of its own, since those of the prototype get patched. */
export function createShadowStore(): ShadowStore {
  return Object.assign(new AsyncLocalStorage<ShadowContext>(), { run, enterWith, getStore });
}
