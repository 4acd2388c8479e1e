// A closure belongs to the request that made it. This finds those that run elsewhere.
import { looksShared } from '@throughline/rules';
import type { WatchedCall } from '../../tracking/call';
import type { ContextRecord } from '../../tracking/context-record';
import type { ShadowContext } from '../../tracking/shadow';
import type { InstrumentedSite } from '../../tracking/sites';
import { noteCaller } from './caller';
import { wasSent, type OutOfContextCall } from './misplaced';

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

function ranInContext(call: WatchedCall | undefined, distance: number): boolean {
  return call !== undefined && (distance === 0 ? call.inContext : ranInContext(call.maker, distance - 1));
}

/** `maker` is the call that made the closure. */
export function countClosureCall(maker: WatchedCall, site: InstrumentedSite): ClosureStats {
  let stats = (maker.closureStats ??= new Map()).get(site);
  if (stats === undefined) {
    const { captureDistance = 0 } = site.details;
    stats = {
      usesRequest: captureDistance > 0 && ranInContext(maker, captureDistance - 1),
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

/** Decides whether a closure that `maker` made, and that now runs under `shadow`, is out of its context. */
export function judgeClosureCall(
  maker: WatchedCall,
  site: InstrumentedSite,
  stats: ClosureStats,
  shadow: ShadowContext | undefined,
): OutOfContextCall | undefined {
  const { running } = maker.state;
  const { context: owner, misplaced } = maker;
  const found = shadow?.context;
  const inOwner = found?.family === owner?.family;
  stats.calledByOwner ||= inOwner;
  // ...)`, where => The closure is called in the slice in which its maker last ran. An example is `task.resume(() =>
  // ...)`, where => ...)`, where a shared worker hands its work to a function of the task's request.
  const isCalledInMakersSlice = maker.lastSlice === running.slice;
  // A closure that is called in its maker's context inherits the maker's out-of-context status.
  if (inOwner) return isCalledInMakersSlice ? shadow?.misplaced : misplaced;
  if (isCalledInMakersSlice && found !== undefined && found.slice !== running.slice) return undefined;
  const expected =
    misplaced?.stats === undefined || looksShared(misplaced.stats) ? owner : misplaced.expected;
  if (expected === undefined || wasSent(expected, shadow)) return undefined;
  if (owner !== undefined && misplaced !== undefined && wasSent(owner, shadow)) return undefined;

  noteCaller(site, maker);
  // It was handed to `bind()` or `run()`, by whichever request.
  if (site.calledBy === 'throughline') return undefined;
  stats.ownerEnded ||= expected.request.endedAt !== undefined;
  stats.firstFound ??= found;
  stats.ranInSeveral ||= found !== undefined && found.family !== stats.firstFound!.family;
  return { cause: 'closure', site, stats, expected, found, reads: 0 };
}
