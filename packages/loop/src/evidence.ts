import { classifyFile, type Site } from '@throughline/probe';
import type { Interval, Moment, Sample, Stall } from './stall';

/** How the time between two moments was spent. */
export interface Spent {
  readonly gc: number;
  readonly paused: number;
  /** On the CPU, or in a wait that the code asked for. */
  readonly ran: number;
}

/** A sample, and what it proves about the time since the sample before. */
export interface Evidence extends Spent {
  readonly sample: Sample;
  /** For how long a native call kept the sample waiting; 0 if it came promptly. */
  readonly native: number;
  /** False if the native call may have been made by a callback that has since ended. */
  readonly witness: boolean;
}

export const SEES_SLEEP: boolean = process.platform === 'linux';
/** Below this share of the time on the CPU, the thread did little but answer the worker. */
export const STANDSTILL = 0.1;

/** What Node calls after a callback, still in its context. Any other function may be on the way into the next one. */
const CLEAN_UP: ReadonlySet<string> = new Set([
  'cleanImmediate',
  'destroyHooksExist',
  'emitDestroy',
  'emitDestroyScript',
  'promiseAfterHook',
  'removeStoresFromResource',
]);

export function isRuntime({ file }: Site): boolean {
  return classifyFile(file).kind === 'runtime';
}

export function isLoading(sites: readonly Site[]): boolean {
  return sites.some(({ file }) => file === 'node:internal/modules/helpers');
}

export function inAtomicsWait([top]: readonly Site[]): boolean {
  return top?.name === 'wait' && top.file === '';
}

export function overlap(intervals: readonly Interval[], start: Moment, end: Moment): number {
  return intervals.reduce(
    (sum, { from, to }) => sum + Math.max(0, Math.min(to, end.at) - Math.max(from, start.at)),
    0,
  );
}

/**
 * V8 answers at the first function that is entered after a native call, so each frame below that one was there
 * during the call. The context is the caller's if such a frame is its code, or is Node's clean-up after it.
 */
function callerIsStillThere([entered, ...below]: readonly Site[]): boolean {
  const callers = below.filter(({ awaiting }) => !awaiting);
  if (!callers.every(isRuntime)) return true;
  if (entered === undefined || !isRuntime(entered)) return false;
  return [entered, ...callers].some(({ name }) => CLEAN_UP.has(name));
}

export function spentBetween(
  start: Moment,
  end: Moment,
  collections: readonly Interval[],
  threshold: number,
): Spent {
  const gc = overlap(collections, start, end);
  const rest = end.at - start.at - gc;
  const cpu = end.cpu - start.cpu;
  if (cpu >= rest * STANDSTILL) return { gc, paused: 0, ran: Math.min(cpu, rest) };
  // A shorter standstill is the ordinary sharing of a core, unless there is nothing else.
  return { gc, paused: rest >= threshold / 2 ? rest : 0, ran: 0 };
}

function inSameCallback(before: Moment | Sample, { callback, scope }: Sample): boolean {
  return 'callback' in before && before.callback === callback && before.scope === scope;
}

function weigh(
  before: Moment | Sample,
  sample: Sample,
  collections: readonly Interval[],
  threshold: number,
): Evidence {
  const { asked, asleep, sites } = sample;
  const spent = spentBetween(before, sample, collections, threshold);
  const late = sample.at - asked.at - overlap(collections, asked, sample);
  const computed = sample.cpu - asked.cpu >= late * STANDSTILL * 2;
  const slept = asleep >= late / 2 && (SEES_SLEEP || sites.some(({ name }) => name.endsWith('Sync')));
  const native = late >= threshold / 5 && (computed || slept) ? late : 0;
  const witness = native === 0 || inSameCallback(before, sample) || callerIsStillThere(sites);
  const waited = native > 0 ? slept : inAtomicsWait(sites);
  if (!waited) return { ...spent, sample, native, witness };
  return { gc: spent.gc, paused: 0, ran: sample.at - before.at - spent.gc, sample, native, witness };
}

export function evidenceOf(
  { start, samples }: Stall,
  collections: readonly Interval[],
  threshold: number,
): Evidence[] {
  // A sample from before the start was taken while the loop idled in a late timer.
  const during = samples.filter(({ at }) => at > start.at);
  return during.map((sample, index) => weigh(during[index - 1] ?? start, sample, collections, threshold));
}
