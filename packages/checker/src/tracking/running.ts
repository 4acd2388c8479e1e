// A slice lasts from when a call of the user's starts or resumes, with no other on the stack, until it ends or waits.
import { now } from '../clock';
import type { WatchedCall } from './call';
import type { TrackedRequest } from './request';

export interface CheckerCost {
  /** How many hooks have been called, and the nanoseconds that the checker has added besides, going by `COST`. */
  hooks: number;
  overhead: number;
}

export interface LongSlice extends CheckerCost {
  readonly request: TrackedRequest;
  readonly from: number;
  readonly to: number;
}

export interface Running extends CheckerCost {
  /** The recorded calls that are on the stack, outermost first. */
  readonly stack: WatchedCall[];
  /** The call that began this slice. Calls with no context begin none. */
  outermost: WatchedCall | undefined;
  /** Goes up at the start and at the end of each slice. */
  slice: number;
  sliceStartedAt: number;
  readonly costAtSliceStart: CheckerCost;
  readonly longSlices: LongSlice[];
  /** A clock that puts calls, waits and results in order. */
  events: number;
}

/** What each of the checker's steps costs at a generous guess, in nanoseconds. */
export const COST = {
  hook: 12,
  inspect: 200,
  contextRead: 2000,
  queued: 400,
  record: 800,
  cell: 2500,
  binding: 6000,
  await: 15_000,
  words: 200_000,
} as const;

/** How many hooks these count as. They cost more than other steps, both with the checker and without it. */
export const HOOKS = { yield: 30, await: 500 } as const;

const LONG_SLICE_MS = 20;
const LONG_SLICES_KEPT = 64;

export function createRunning(): Running {
  return {
    stack: [],
    outermost: undefined,
    slice: 0,
    sliceStartedAt: 0,
    costAtSliceStart: { hooks: 0, overhead: 0 },
    longSlices: [],
    events: 0,
    hooks: 0,
    overhead: 0,
  };
}

export function costSince(before: CheckerCost, { hooks, overhead }: CheckerCost): CheckerCost {
  return { hooks: hooks - before.hooks, overhead: overhead - before.overhead };
}

export function beginSlice(running: Running, call: WatchedCall): void {
  running.outermost = call;
  running.slice++;
  running.sliceStartedAt = now();
  running.costAtSliceStart.hooks = running.hooks;
  running.costAtSliceStart.overhead = running.overhead;
}

export function endSlice(running: Running, request: TrackedRequest | undefined): void {
  running.outermost = undefined;
  running.slice++;
  const { sliceStartedAt: from, longSlices } = running;
  const to = now();
  if (request === undefined || to - from <= LONG_SLICE_MS) return;
  const cost = costSince(running.costAtSliceStart, running);
  if (longSlices.push({ request, from, to, ...cost }) > LONG_SLICES_KEPT) longSlices.shift();
}

/** The slice that was running at a recent moment, if it was long. */
export function findSliceAt({ longSlices }: Running, time: number): LongSlice | undefined {
  return longSlices.findLast(({ from, to }) => from <= time && time <= to);
}
