// Work that is aborted returns nothing, so a signal is followed through promises and not through results.
import type { WatchedCall } from '../../tracking/call';
import type { ContextRecord } from '../../tracking/context-record';
import type { InstrumentedSite } from '../../tracking/sites';
import type { ContextRead } from './flow';
import { judgeBorrowing } from './judge';

/** An asynchronous call, as those that await its promise see it. */
export interface Producer {
  readonly context: ContextRecord;
  /** The read of its request's signal that one of its waits depends on. */
  signal: ContextRead | undefined;
  /** The first call of another request to await it, and the latest of its own request. */
  joiner: { readonly call: WatchedCall; readonly site: InstrumentedSite } | undefined;
  awaiter: Producer | undefined;
}

function settleSignal(producer: Producer | undefined, signal: ContextRead | undefined): void {
  if (producer === undefined || signal === undefined) return;
  const { context, joiner, awaiter } = producer;
  producer.signal = signal;
  producer.joiner = producer.awaiter = undefined;
  if (joiner)
    judgeBorrowing(
      joiner.call,
      joiner.site,
      { context, reads: [signal], madeAt: 0, isCommon: false },
      undefined,
      true,
    );
  settleSignal(awaiter, signal);
}

/** `call` is about to wait for `promise`, which may have been made with its request's `signal`. */
export function followSignal(
  call: WatchedCall,
  site: InstrumentedSite,
  promise: object,
  signal: ContextRead | undefined,
): void {
  const { borrowing } = call.state;
  const context = call.context!;
  if (call.producer === undefined)
    borrowing.started = call.producer = { context, signal: undefined, joiner: undefined, awaiter: undefined };
  settleSignal(call.producer, signal);
  const awaited = borrowing.producers.get(promise);
  if (awaited === undefined) return;
  if (awaited.context.family === context.family) awaited.awaiter = call.producer;
  else awaited.joiner ??= { call, site };
  settleSignal(awaited, awaited.signal);
}
