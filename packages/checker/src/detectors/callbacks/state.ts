import type { StaleValue } from '@throughline/rules';
import type { InstrumentedSite } from '../../tracking/sites';
import type { Passes } from './arguments';
import type { Healings } from './healings';
import type { ListenerRead } from './listeners';
import type { Message } from './messages';
import type { Tallies } from './misplaced';

export interface CallbackState {
  readonly tallies: Tallies;
  /** For each function that is declared once, the requests that have passed it to a call. */
  readonly passes: Map<InstrumentedSite, Passes>;
  /** What requests have added to queues. */
  readonly messages: WeakMap<object, Message>;
  readonly textMessages: Map<string, Message>;
  /** The functions and loops that have handled a message in the context of its sender. */
  readonly messageHandlers: Set<InstrumentedSite>;
  /** The lines that put back what was taken from their queue, which is therefore a pool. */
  readonly poolReturns: Set<InstrumentedSite>;
  /** For an object, the last listener that was given it and read the context. */
  readonly listenerReads: WeakMap<object, ListenerRead>;
  /** The listeners that have been seen to prepare an object for the request that then took it. */
  readonly preparers: Set<InstrumentedSite>;
  readonly staleValues: Array<StaleValue & { readonly serial: number }>;
  readonly healings: Healings;
}

export function createCallbackState(): CallbackState {
  return {
    tallies: new Map(),
    passes: new Map(),
    messages: new WeakMap(),
    textMessages: new Map(),
    messageHandlers: new Set(),
    poolReturns: new Set(),
    listenerReads: new WeakMap(),
    preparers: new Set(),
    staleValues: [],
    healings: new Map(),
  };
}
