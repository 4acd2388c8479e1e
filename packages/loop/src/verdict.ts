import type { Scope } from '@throughline/core/internal';
import type { Block, BlockKind } from './block';
import {
  evidenceOf,
  isRuntime,
  overlap,
  spentBetween,
  STANDSTILL,
  type Evidence,
  type Spent,
} from './evidence';
import { commonestPlace, NOWHERE, placeOfChain, placeOfNativeCall, type Place } from './place';
import type { Interval, Sample, Stall } from './stall';

export interface Verdict {
  readonly block: Block;
  readonly scope: Scope | undefined;
}

/** Samples in a row that show one request, or one callback outside any. */
type Stretch = [Evidence, ...Evidence[]];

// To be blamed, a stretch must have been seen to last, and to run, for these shares of the threshold.
const SEEN_TO_LAST = 0.4;
const SEEN_TO_RUN = 0.2;
/** And it must have been seen for this share of the time that it is blamed for. */
const SEEN_SHARE = 0.25;

function sum<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

/** A microtask that follows a callback from C++ has none of Node's frames below it. */
function isQueued({ sites }: Sample): boolean {
  const bottom = sites.findLast(({ awaiting }) => !awaiting);
  const drainsQueue = sites.some(({ file }) => file === 'node:internal/process/task_queues');
  return bottom === undefined || !isRuntime(bottom) || drainsQueue;
}

function isBetweenCallbacks({ sample, native }: Evidence): boolean {
  return native === 0 && sample.scope === undefined && sample.sites.every(isRuntime);
}

function continues({ sample: a, witness }: Evidence, { sample: b, witness: nextWitness }: Evidence): boolean {
  if (!witness || !nextWitness || a.crowdedAt !== b.crowdedAt) return false;
  if (a.scope?.root !== b.scope?.root || a.scope?.id !== b.scope?.id) return false;
  return a.scope !== undefined || a.callback === b.callback || (isQueued(a) && isQueued(b));
}

function stretchesOf(evidence: readonly Evidence[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const item of evidence) {
    if (isBetweenCallbacks(item)) continue;
    const last = stretches.at(-1);
    if (last !== undefined && continues(last.at(-1)!, item)) last.push(item);
    else stretches.push([item]);
  }
  return stretches;
}

function isChain(evidence: readonly Evidence[]): boolean {
  const requeued = evidence.filter(
    ({ sample }, index) =>
      index > 0 && isQueued(sample) && sample.callback !== evidence[index - 1]!.sample.callback,
  );
  return requeued.length > evidence.length / 2;
}

function verdictOf(kind: BlockKind, start: number, duration: number, place: Place, scope?: Scope): Verdict {
  return {
    scope,
    block: { kind, start, duration, requestId: scope?.id, requestName: scope?.name, ...place },
  };
}

/** A stretch began after the sample or the crowd before it, and ended before the next sample was asked for. */
function extentOf(
  stretch: Stretch,
  before: Evidence | undefined,
  next: Evidence | undefined,
  { start, end }: Stall,
  threshold: number,
): Interval {
  const [first, last] = [stretch[0].sample, stretch.at(-1)!.sample];
  // Half of the usual gap between two samples is the neighbour's.
  const slack = (gap: number): number => Math.min(Math.max(gap, 0) / 2, threshold / 10);
  const notBefore = Math.max(before?.sample.at ?? -Infinity, first.crowdedAt);
  const notAfter = next?.sample.asked.at;
  return {
    from: notBefore > start.at ? notBefore + slack(first.asked.at - notBefore) : start.at,
    to: notAfter === undefined ? end.at : notAfter - slack(notAfter - last.at),
  };
}

function blame(
  stretch: Stretch,
  all: readonly Evidence[],
  stall: Stall,
  tail: Spent,
  threshold: number,
): Verdict[] {
  const [first] = stretch;
  const firstIndex = all.indexOf(first);
  const nextIndex = all.indexOf(stretch.at(-1)!, firstIndex) + 1;
  const next = all[nextIndex];
  const inside = all.slice(firstIndex + 1, nextIndex);

  const { from, to } = extentOf(stretch, all[firstIndex - 1], next, stall, threshold);
  const duration = to - from - sum([first, ...inside], ({ paused }) => paused) - (next ? 0 : tail.paused);
  const lasted =
    first.native + stretch.at(-1)!.sample.at - first.sample.at - sum(inside, ({ gc, paused }) => gc + paused);
  const ran = Math.min(first.native, first.ran) + sum(inside, (item) => item.ran);
  const proven =
    lasted >= Math.max(threshold * SEEN_TO_LAST, duration * SEEN_SHARE) &&
    ran >= Math.max(threshold * SEEN_TO_RUN, lasted * STANDSTILL);
  if (duration < threshold || !proven) return [];

  const { scope } = first.sample;
  if (!first.witness) return [verdictOf('native', from, duration, NOWHERE)];
  const stacks = stretch.map(({ sample }) => sample.sites);
  const native = sum(stretch, (item) => item.native) > lasted / 2;
  if (isChain(stretch) && !native) return [verdictOf('starved', from, duration, placeOfChain(stacks), scope)];
  if (!native) return [verdictOf('code', from, duration, commonestPlace(stacks), scope)];
  const longest = stretch.reduce((a, b) => (b.native > a.native ? b : a));
  return [verdictOf('native', from, duration, placeOfNativeCall(longest.sample.sites), scope)];
}

function kindWithNoCulprit(evidence: readonly Evidence[], tail: Spent, stall: Stall): BlockKind {
  const { start, end, crowded, overslept } = stall;
  const duration = end.at - start.at;
  const spent = [...evidence, tail];
  const ran = sum(spent, (item) => item.ran);
  const paused = sum(spent, (item) => item.paused);
  // In a crowd there are no samples to mark a standstill.
  const stopped = crowded ? Math.min(overlap([overslept], start, end), duration - ran) : 0;
  if (sum(spent, ({ gc }) => gc) > duration / 3) return 'gc';
  if (Math.max(paused, stopped) > duration / 2) return 'pause';
  if (ran < duration * STANDSTILL * 2) return 'pause';
  return crowded || stretchesOf(evidence).length > 1 ? 'crowded' : 'unknown';
}

/** The blocks in a stall: one for each request that held the loop past the threshold, or else one that is nobody's. */
export function judge(stall: Stall, collections: readonly Interval[], threshold: number): Verdict[] {
  const { start, end } = stall;
  const evidence = evidenceOf(stall, collections, threshold);
  const tail = spentBetween(evidence.at(-1)?.sample ?? start, end, collections, threshold);
  const blamed = stretchesOf(evidence).flatMap((stretch) => blame(stretch, evidence, stall, tail, threshold));
  if (blamed.length > 0) return blamed;
  return [verdictOf(kindWithNoCulprit(evidence, tail, stall), start.at, end.at - start.at, NOWHERE)];
}
