import type { Scope } from '@throughline/core/internal';
import type { Site } from '@throughline/probe';
import type { BlockKind } from './block';
import { locateChain, locateCode, locateNativeCall, NO_LOCATION, type BlockLocation } from './location';
import type { Interval, LongTurn, Moment, Sample } from './long-turn';
import { inTaskQueue, isRuntime } from './node-frames';
import {
  measureTimeUse,
  MIN_CPU_SHARE,
  overlap,
  timeSamples,
  type TimedSample,
  type TimeUse,
} from './time-use';

/** A block as data, before any of it is put into words. */
export interface DetectedBlock {
  readonly kind: BlockKind;
  /** On the clock of `performance.now()`. */
  readonly start: number;
  readonly duration: number;
  /** The share of its sampled time that the process ran, or waited as the code asked; 0 if no code is blamed. */
  readonly runningShare: number;
  /** The context to blame. */
  readonly scope: Scope | undefined;
  /** The samples that show where it was, unmapped and innermost first. */
  readonly stacks: ReadonlyArray<readonly Site[]>;
  /** Reads source files and their maps, so call it only when the answer is needed. */
  locate(): BlockLocation;
}

/** Samples in a row that show one request, or one callback outside any. */
type SampleRun = [TimedSample, ...TimedSample[]];

/** A block with a known cause, and the part of the turn that it covers. */
interface BlamedPart {
  readonly block: DetectedBlock;
  readonly start: Moment;
  readonly end: Moment;
}

// To be blamed, a run must have been seen to last, and to use the CPU, for these shares of the threshold.
const SEEN_TO_LAST = 0.4;
const SEEN_TO_RUN = 0.2;
/** And it must have been seen for this share of the time that it is blamed for. */
const SEEN_SHARE = 0.25;

const NO_CAUSE = { scope: undefined, stacks: [], locate: () => NO_LOCATION };

function sum<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

/** A microtask that follows a callback from C++ has none of Node's frames below it. */
function isTickOrMicrotask({ sites }: Sample): boolean {
  const bottom = sites.findLast(({ awaiting }) => !awaiting);
  return bottom === undefined || !isRuntime(bottom) || inTaskQueue(sites);
}

function isBetweenCallbacks({ sample, native }: TimedSample): boolean {
  return native === 0 && sample.scope === undefined && sample.sites.every(isRuntime);
}

function inSameRun(first: TimedSample, second: TimedSample): boolean {
  const [a, b] = [first.sample, second.sample];
  if (!first.callerOnStack || !second.callerOnStack || a.churnAt !== b.churnAt) return false;
  if (a.scope?.root !== b.scope?.root || a.scope?.id !== b.scope?.id) return false;
  return a.scope !== undefined || a.callback === b.callback || (isTickOrMicrotask(a) && isTickOrMicrotask(b));
}

function splitIntoRuns(samples: readonly TimedSample[]): SampleRun[] {
  const runs: SampleRun[] = [];
  for (const item of samples) {
    if (isBetweenCallbacks(item)) continue;
    const last = runs.at(-1);
    if (last !== undefined && inSameRun(last.at(-1)!, item)) last.push(item);
    else runs.push([item]);
  }
  return runs;
}

/**
 * On a busy machine a sample can come late, and look like a short native call of nobody's. If one request blocked on
 * both sides of it, that is one block.
 */
function joinAcrossLateSamples(
  runs: readonly SampleRun[],
  all: readonly TimedSample[],
  threshold: number,
): SampleRun[] {
  const joined: SampleRun[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    const between = last && all.slice(all.indexOf(last.at(-1)!) + 1, all.indexOf(run[0]));
    const isNobodys = (item: TimedSample): boolean =>
      isBetweenCallbacks(item) || (item.native > 0 && item.sample.scope === undefined);
    const isShortGap = between?.every(isNobodys) && sum(between, ({ native }) => native) < threshold;
    if (isShortGap && inSameRun(last!.at(-1)!, run[0])) last!.push(...run);
    else joined.push(run);
  }
  return joined;
}

function isChain(run: SampleRun): boolean {
  const requeued = run.filter(
    ({ sample }, index) =>
      index > 0 && isTickOrMicrotask(sample) && sample.callback !== run[index - 1]!.sample.callback,
  );
  return requeued.length > run.length / 2;
}

/** A run began after the sample or the churn before it, and ended before the next sample was asked for. */
function estimateExtent(
  run: SampleRun,
  before: TimedSample | undefined,
  next: TimedSample | undefined,
  { start, end }: LongTurn,
  threshold: number,
): Interval {
  const [first, last] = [run[0].sample, run.at(-1)!.sample];
  // Part of the gap between two samples is the neighbour's. The cap keeps 1.1 times the threshold from falling below it.
  const slack = (gap: number): number => Math.min(Math.max(gap, 0) / 2, threshold / 20);
  const notBefore = Math.max(before?.sample.at ?? -Infinity, first.churnAt);
  const notAfter = next?.sample.asked.at;
  return {
    from: notBefore > start.at ? notBefore + slack(first.asked.at - notBefore) : start.at,
    to: notAfter === undefined ? end.at : notAfter - slack(notAfter - last.at),
  };
}

function describeCause(run: SampleRun, lasted: number): Pick<DetectedBlock, 'kind' | keyof typeof NO_CAUSE> {
  if (!run[0].callerOnStack) return { kind: 'native', ...NO_CAUSE };
  const { scope } = run[0].sample;
  if (sum(run, ({ native }) => native) > lasted / 2) {
    const { sites } = run.reduce((a, b) => (b.native > a.native ? b : a)).sample;
    return { kind: 'native', scope, stacks: [sites], locate: () => locateNativeCall(sites) };
  }
  const stacks = run.map(({ sample }) => sample.sites);
  if (isChain(run)) return { kind: 'starved', scope, stacks, locate: () => locateChain(stacks) };
  return { kind: 'code', scope, stacks, locate: () => locateCode(stacks) };
}

function blame(
  run: SampleRun,
  all: readonly TimedSample[],
  turn: LongTurn,
  tail: TimeUse,
  threshold: number,
): BlamedPart | undefined {
  const [first, last] = [run[0], run.at(-1)!];
  const firstIndex = all.indexOf(first);
  const nextIndex = all.indexOf(last, firstIndex) + 1;
  const next = all[nextIndex];
  const inside = all.slice(firstIndex + 1, nextIndex);

  const { from, to } = estimateExtent(run, all[firstIndex - 1], next, turn, threshold);
  const duration = to - from - sum([first, ...inside], ({ paused }) => paused) - (next ? 0 : tail.paused);
  const lasted =
    first.native + last.sample.at - first.sample.at - sum(inside, ({ gc, paused }) => gc + paused);
  const ran = Math.min(first.native, first.ran) + sum(inside, (item) => item.ran);
  const proven =
    lasted >= Math.max(threshold * SEEN_TO_LAST, duration * SEEN_SHARE) &&
    ran >= Math.max(threshold * SEEN_TO_RUN, lasted * MIN_CPU_SHARE);
  if (duration < threshold || !proven) return undefined;
  return {
    block: { start: from, duration, runningShare: Math.min(1, ran / lasted), ...describeCause(run, lasted) },
    start: { at: from, cpu: first.sample.asked.cpu },
    end: { at: to, cpu: last.sample.cpu },
  };
}

function classifyUnblamed(part: LongTurn, collections: readonly Interval[], threshold: number): BlockKind {
  const { start, end, hadChurn, workerPause } = part;
  const duration = end.at - start.at;
  const samples = timeSamples(part, collections, threshold);
  const uses = [...samples, measureTimeUse(samples.at(-1)?.sample ?? start, end, collections, threshold)];
  const ran = sum(uses, (use) => use.ran);
  const paused = sum(uses, (use) => use.paused);
  // During churn there are no samples to show a pause.
  const stopped = hadChurn ? Math.min(overlap([workerPause], start, end), duration - ran) : 0;
  if (sum(uses, ({ gc }) => gc) > duration / 3) return 'gc';
  if (Math.max(paused, stopped) > duration / 2 || ran < duration * MIN_CPU_SHARE * 2) return 'pause';
  return hadChurn || splitIntoRuns(samples).length > 1 ? 'crowded' : 'unknown';
}

/**
 * The blocks in a long turn, in order: one for each request or callback that held the loop past the threshold, and one
 * with no request for each stretch around them that also passes it.
 */
export function findBlocks(
  turn: LongTurn,
  collections: readonly Interval[],
  threshold: number,
): DetectedBlock[] {
  const samples = timeSamples(turn, collections, threshold);
  const tail = measureTimeUse(samples.at(-1)?.sample ?? turn.start, turn.end, collections, threshold);
  const blameRun = (run: SampleRun): BlamedPart | undefined => blame(run, samples, turn, tail, threshold);
  const longRuns = splitIntoRuns(samples).filter(blameRun);
  const blamed = joinAcrossLateSamples(longRuns, samples, threshold).flatMap((run) => blameRun(run) ?? []);

  function findUnblamed(start: Moment, end: Moment): DetectedBlock[] {
    const duration = end.at - start.at;
    if (blamed.length > 0 && duration < threshold) return [];
    const kind = classifyUnblamed({ ...turn, start, end }, collections, threshold);
    return [{ kind, start: start.at, duration, runningShare: 0, ...NO_CAUSE }];
  }

  return [
    ...blamed.flatMap(({ block, start }, index) => [
      ...findUnblamed(blamed[index - 1]?.end ?? turn.start, start),
      block,
    ]),
    ...findUnblamed(blamed.at(-1)?.end ?? turn.start, turn.end),
  ];
}
