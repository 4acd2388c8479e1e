import { AsyncLocalStorage } from 'node:async_hooks';
import type { DeclaredKey } from './key';
import type { Listeners } from './listeners';
import type { Scope } from './scope';
import { getSlot, slotSymbol } from './slot';
import type { LoopSource, SpanSource } from './spans';

type Run = (this: Shared['storage'], scope: Scope | undefined, fn: Function, ...args: unknown[]) => unknown;

/** What the copies of core in one process agree on. Other packages keep their own state with `getSlot()`. */
export interface Shared {
  readonly storage: AsyncLocalStorage<Scope | undefined>;
  readonly keys: Map<string, DeclaredKey>;
  /** The keys flagged `log`, in the order of their declaration. */
  readonly loggedKeys: DeclaredKey[];
  readonly reported: Set<string>;
  readonly listeners: Listeners;
  spans: SpanSource | undefined;
  loop: LoopSource | undefined;
  /** The profiler's wrapper of `storage.run`. To patch the store itself would leave it slower for good. */
  watchedRun: Run | undefined;
  /** How many `propagate()` calls with `startTrace` are in force. While any is, every context has a trace. */
  traceStarters: number;
}

/** Raise it whenever the shape of `Shared`, `Scope` or a key changes. */
const VERSION = 3;

export const SHARED_SLOT: symbol = slotSymbol('shared', VERSION);

export const shared: Shared = getSlot<Shared>('shared', VERSION, () => ({
  storage: new AsyncLocalStorage(),
  keys: new Map(),
  loggedKeys: [],
  reported: new Set(),
  listeners: { start: [], route: [], end: [], read: [], repair: [] },
  spans: undefined,
  loop: undefined,
  watchedRun: undefined,
  traceStarters: 0,
}));

export const storage: Shared['storage'] = shared.storage;
export const listeners: Listeners = shared.listeners;

/** The `run` to call on `storage` for the application's code. Calling it from here would add a frame to the stack. */
export function getRun(): Run {
  return shared.watchedRun ?? (storage.run as Run);
}
