// A closure belongs to the request that made it. This finds those that read the context while they run elsewhere.
import { looksShared, type MisplacedClosure, type MisplacedFunction } from '@throughline/rules';
import type { CheckerState } from '../../state';
import type { WatchedCall } from '../../tracking/call';
import {
  descendsFrom,
  displayId,
  type CheckedStore,
  type ContextRecord,
} from '../../tracking/context-record';
import type { ShadowContext } from '../../tracking/shadow';
import type { InstrumentedSite } from '../../tracking/sites';
import { noteCaller } from './caller';

/** How the closures that one call made from one function have been called. */
export interface ClosureStats {
  readonly usesRequest: boolean;
  calls: number;
  calledByOwner: boolean;
  ownerEnded: boolean;
  /** The first other context that it ran in. */
  firstFound: ContextRecord | undefined;
  ranInSeveral: boolean;
}

/** One call of a closure outside its request. It is no fault until the context is read. */
export interface OutOfContextCall {
  readonly site: InstrumentedSite;
  readonly stats: ClosureStats;
  readonly expected: ContextRecord;
  readonly found: ContextRecord | undefined;
  hasRead: boolean;
}

type Tallies = Map<ClosureStats, { readonly call: OutOfContextCall; count: number }>;

export type CallbackState = Readonly<Record<'crossed' | 'lost', Map<InstrumentedSite, Tallies>>>;

const CLOSURES_PER_SITE = 100;

export function createCallbackState(): CallbackState {
  return { crossed: new Map(), lost: new Map() };
}

function ranInContext(call: WatchedCall | undefined, distance: number): boolean {
  return call !== undefined && (distance === 0 ? call.inContext : ranInContext(call.maker, distance - 1));
}

/** `maker` is the call that made the closure. */
export function countClosureCall(maker: WatchedCall, site: InstrumentedSite): ClosureStats {
  let stats = (maker.closureStats ??= new Map()).get(site);
  if (stats === undefined) {
    stats = {
      usesRequest: site.captureDistance > 0 && ranInContext(maker, site.captureDistance - 1),
      calls: 0,
      calledByOwner: false,
      ownerEnded: false,
      firstFound: undefined,
      ranInSeveral: false,
    };
    maker.closureStats.set(site, stats);
    if (maker.context !== undefined) (maker.context.family.calledClosures ??= new Set()).add(site);
  }
  stats.calls++;
  return stats;
}

/** Whether the request itself sent its closure to where it now runs: by `detach()`, `run()` or `background()`. */
function wasSent(expected: ContextRecord, shadow: ShadowContext | undefined): boolean {
  const found = shadow?.context;
  if (found === undefined) return descendsFrom(shadow?.left, expected);
  // A job that was started from a request's record has that request's id.
  const continues = found.request.kind !== 'request' && found.id !== undefined && found.id === expected.id;
  return continues || descendsFrom(found, expected);
}

/** Decides whether a closure that `maker` made, and that now runs under `shadow`, is out of its context. */
export function judgeClosureCall(
  { running }: CheckerState,
  maker: WatchedCall,
  site: InstrumentedSite,
  stats: ClosureStats,
  shadow: ShadowContext | undefined,
): OutOfContextCall | undefined {
  const { context: owner, misplaced } = maker;
  const found = shadow?.context;
  const inOwner = found?.family === owner?.family;
  stats.calledByOwner ||= inOwner;
  // As in `task.resume(() => ...)`, where a shared worker hands its work to a function of the task's request.
  const isHandedDown = maker.lastSlice === running.slice;
  // A closure that is called in its maker's context inherits the maker's out-of-context status.
  if (inOwner) return isHandedDown ? shadow?.misplaced : misplaced;
  if (isHandedDown && found !== undefined && found.slice !== running.slice) return undefined;
  const expected = misplaced === undefined || looksShared(misplaced.stats) ? owner : misplaced.expected;
  if (expected === undefined || wasSent(expected, shadow)) return undefined;
  if (owner !== undefined && misplaced !== undefined && wasSent(owner, shadow)) return undefined;

  noteCaller(site, maker.enter);
  // It was handed to `bind()` or `run()`, by whichever request.
  if (site.calledByUs) return undefined;
  stats.ownerEnded ||= expected.request.endedAt !== undefined;
  stats.firstFound ??= found;
  stats.ranInSeveral ||= found !== undefined && found.family !== stats.firstFound!.family;
  return { site, stats, expected, found, hasRead: false };
}

export function noteMisplacedRead(state: CheckerState, call: OutOfContextCall, store: CheckedStore): void {
  const { site, stats, expected, found } = call;
  if (call.hasRead || !expected.stores.includes(store)) return;
  call.hasRead = true;
  const bySite = state.callbacks[found === undefined ? 'lost' : 'crossed'];
  const tallies: Tallies = bySite.get(site) ?? new Map();
  bySite.set(site, tallies);
  const tally =
    tallies.get(stats) ?? (tallies.size < CLOSURES_PER_SITE ? undefined : tallies.values().next().value);
  if (tally === undefined) tallies.set(stats, { call, count: 1 });
  else tally.count++;
  state.changed(tally === undefined && tallies.size <= 2);
}

function toEvidence({ site, stats, expected, found }: OutOfContextCall, count: number): MisplacedClosure {
  const { usesRequest, calledByOwner, ownerEnded, ranInSeveral } = stats;
  const foundHasOwn = found?.family.calledClosures?.has(site) ?? false;
  const owner = displayId(expected);
  return {
    owner,
    found: found && displayId(found),
    count,
    usesRequest,
    calledByOwner,
    ownerEnded,
    ranInSeveral,
    foundHasOwn,
  };
}

/** Those of the requests after the first `since`. */
export function listMisplaced({ callbacks }: CheckerState, since: number): MisplacedFunction[] {
  return [...callbacks.crossed, ...callbacks.lost].map(([{ file, line, caller }, tallies]) => ({
    file,
    line,
    caller,
    closures: [...tallies.values()]
      .filter(({ call }) => call.expected.request.serial > since)
      .map(({ call, count }) => toEvidence(call, count)),
  }));
}
