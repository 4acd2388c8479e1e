import { AsyncLocalStorage } from 'node:async_hooks';
import type { DeclaredKey } from './key';
import type { Listeners } from './observer';
import type { Scope } from './scope';
import type { LoopSource, SpanSource } from './spans';

/** All that two copies of the package in one process must agree on. A change of shape needs a new slot name. */
export interface Shared {
  readonly storage: AsyncLocalStorage<Scope | undefined>;
  readonly keys: Map<string, DeclaredKey>;
  /** The keys flagged `log`, in the order of their declaration. */
  readonly loggedKeys: DeclaredKey[];
  readonly background: Map<Scope, Promise<void>>;
  readonly reported: Set<string>;
  readonly listeners: Listeners;
  spans: SpanSource | undefined;
  loop: LoopSource | undefined;
  /** How many `propagate()` calls are in force. While any is, every context has a trace. */
  propagators: number;
  /** How many scopes have started and not ended. */
  openScopes: number;
  /** Counts each start and end of a request, where the watchdog's thread can read it. */
  traffic: Int32Array | undefined;
}

export const SHARED_SLOT: unique symbol = Symbol.for('throughline.shared.v2');

export const shared: Shared = ((globalThis as { [SHARED_SLOT]?: Shared })[SHARED_SLOT] ??= {
  storage: new AsyncLocalStorage(),
  keys: new Map(),
  loggedKeys: [],
  background: new Map(),
  reported: new Set(),
  listeners: { start: [], route: [], end: [], read: [], repair: [] },
  spans: undefined,
  loop: undefined,
  propagators: 0,
  openScopes: 0,
  traffic: undefined,
});

export const storage: Shared['storage'] = shared.storage;
export const listeners: Listeners = shared.listeners;
