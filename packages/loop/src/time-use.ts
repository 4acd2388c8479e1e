// Works out, from the samples of a long turn, how the time between them was spent.
import type { Site } from '@throughline/probe';
import type { Interval, LongTurn, Moment, Sample } from './long-turn';
import { inAtomicsWait, isCleanUp, isRuntime } from './node-frames';

/** How the time between two moments was spent, in milliseconds. */
export interface TimeUse {
  readonly gc: number;
  readonly paused: number;
  /** On the CPU, or in a wait that the code asked for. */
  readonly ran: number;
}

/** A sample, with the use of the time since the sample before. */
export interface TimedSample extends TimeUse {
  readonly sample: Sample;
  /** For how long a native call kept the sample waiting; 0 if it came promptly. */
  readonly native: number;
  /** False if the native call may have been made by a callback that has since ended. */
  readonly callerOnStack: boolean;
}

/** Only Linux tells one thread whether another is waiting in a system call. */
export const SEES_SYSTEM_CALLS: boolean = process.platform === 'linux';
/** Below this share of the time on the CPU, the thread did little but take samples. */
export const MIN_CPU_SHARE = 0.1;

export function overlap(
  intervals: readonly Interval[],
  start: Pick<Moment, 'at'>,
  end: Pick<Moment, 'at'>,
): number {
  return intervals.reduce(
    (sum, { from, to }) => sum + Math.max(0, Math.min(to, end.at) - Math.max(from, start.at)),
    0,
  );
}

/**
 * V8 takes the sample at the first function that is entered after a native call, so each frame below that one was
 * there during the call. The context is the caller's if such a frame is its code, or is Node's clean-up after it.
 */
function showsNativeCaller([entered, ...below]: readonly Site[]): boolean {
  const callers = below.filter(({ awaiting }) => !awaiting);
  if (!callers.every(isRuntime)) return true;
  return entered !== undefined && isRuntime(entered) && [entered, ...callers].some(isCleanUp);
}

export function measureTimeUse(
  start: Moment,
  end: Moment,
  collections: readonly Interval[],
  threshold: number,
): TimeUse {
  const gc = overlap(collections, start, end);
  const rest = end.at - start.at - gc;
  const cpu = end.cpu - start.cpu;
  if (cpu >= rest * MIN_CPU_SHARE) return { gc, paused: 0, ran: Math.min(cpu, rest) };
  // A shorter time off the CPU is the ordinary sharing of a core.
  return { gc, paused: rest >= threshold / 2 ? rest : 0, ran: 0 };
}

function inSameCallback(before: Moment | Sample, { callback, scope }: Sample): boolean {
  return 'callback' in before && before.callback === callback && before.scope === scope;
}

function timeSample(
  before: Moment | Sample,
  sample: Sample,
  collections: readonly Interval[],
  threshold: number,
): TimedSample {
  const { asked, inSystemCall, sites } = sample;
  const use = measureTimeUse(before, sample, collections, threshold);
  const late = sample.at - asked.at - overlap(collections, asked, sample);
  const computed = sample.cpu - asked.cpu >= late * MIN_CPU_SHARE * 2;
  const slept =
    inSystemCall >= late / 2 && (SEES_SYSTEM_CALLS || sites.some(({ name }) => name.endsWith('Sync')));
  const native = late >= threshold / 5 && (computed || slept) ? late : 0;
  const callerOnStack = native === 0 || inSameCallback(before, sample) || showsNativeCaller(sites);
  const waited = native > 0 ? slept : inAtomicsWait(sites);
  if (!waited) return { ...use, sample, native, callerOnStack };
  return { gc: use.gc, paused: 0, ran: sample.at - before.at - use.gc, sample, native, callerOnStack };
}

export function timeSamples(
  { start, end, samples }: LongTurn,
  collections: readonly Interval[],
  threshold: number,
): TimedSample[] {
  // A sample from before the start was taken while the loop waited for a late timer.
  const during = samples.filter(({ at }) => at > start.at && at <= end.at);
  return during.map((sample, index) =>
    timeSample(during[index - 1] ?? start, sample, collections, threshold),
  );
}
