// A pool tells its listeners of a connection just before it hands that to a request. For a request that had to wait,
// they run in the one that gave the connection back.
import { loopTurn } from '../../clock';
import type { CheckerState } from '../../state';
import type { WatchedCall } from '../../tracking/call';
import type { CheckedStore, ContextRecord } from '../../tracking/context-record';
import { isObject } from '../../tracking/inspect';
import type { InstrumentedSite } from '../../tracking/sites';
import { noteMisplacedRead, wasSent } from './misplaced';

export interface ListenerRead {
  readonly site: InstrumentedSite;
  readonly context: ContextRecord;
  readonly store: CheckedStore;
  readonly turn: number;
}

export function noteListenerRead(
  { running, callbacks }: CheckerState,
  context: ContextRecord,
  store: CheckedStore,
): void {
  const call = running.stack.findLast(({ argument }) => argument !== undefined);
  if (call === undefined || call.context !== context || call.waitedAt > 0) return;
  callbacks.listenerReads.set(call.argument!, { site: call.site, context, store, turn: loopTurn() });
}

/** `call` has waited at `site`, and been given `value`. */
export function judgeHandOver({ state, context }: WatchedCall, site: InstrumentedSite, value: unknown): void {
  const { listenerReads, preparers } = state.callbacks;
  const read = isObject(value) ? listenerReads.get(value) : undefined;
  if (read === undefined || !listenerReads.delete(value as object) || read.turn !== loopTurn()) return;
  if (wasSent(context!, read)) return void preparers.add(read.site);
  // A `release` listener also runs just before, and rightly in the releasing request. So report only a listener that
  // has also been seen to run in the request that then took the object.
  const isConfirmed = (): boolean => preparers.has(read.site);
  const call = {
    site: read.site,
    expected: context!,
    found: read.context,
    related: site,
    isConfirmed,
    reads: 0,
  };
  noteMisplacedRead(state, { cause: 'listener', ...call }, read.store);
}
