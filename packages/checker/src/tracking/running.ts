// A slice lasts from when a call of the user's starts or resumes, with no other on the stack, until it ends or waits.
import { now } from '../clock';
import type { WatchedCall } from './call';
import type { TrackedRequest } from './request';

export interface Running {
  /** The recorded calls that are on the stack, outermost first. */
  readonly stack: WatchedCall[];
  /** The call that began this slice. Calls with no context begin none. */
  outermost: WatchedCall | undefined;
  /** Goes up at the start and at the end of each slice. */
  slice: number;
  sliceStartedAt: number;
  readonly longSlices: Array<{ request: TrackedRequest; from: number; to: number }>;
  /** A clock that puts calls, waits and results in order. */
  events: number;
  /** How many hooks have been called, and the nanoseconds that the checker has added besides, going by `COST`. */
  hooks: number;
  overhead: number;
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
  words: 200_000,
} as const;

const LONG_SLICE_MS = 20;
const LONG_SLICES_KEPT = 64;

export function createRunning(): Running {
  return {
    stack: [],
    outermost: undefined,
    slice: 0,
    sliceStartedAt: 0,
    longSlices: [],
    events: 0,
    hooks: 0,
    overhead: 0,
  };
}

export function beginSlice(running: Running, call: WatchedCall): void {
  running.outermost = call;
  running.slice++;
  running.sliceStartedAt = now();
}

export function endSlice(running: Running, request: TrackedRequest | undefined): void {
  running.outermost = undefined;
  running.slice++;
  const { sliceStartedAt: from, longSlices } = running;
  const to = now();
  if (request === undefined || to - from <= LONG_SLICE_MS) return;
  if (longSlices.push({ request, from, to }) > LONG_SLICES_KEPT) longSlices.shift();
}

/** The request whose code was running at a recent moment, if it ran for long. */
export function findRequestAt({ longSlices }: Running, time: number): TrackedRequest | undefined {
  return longSlices.findLast(({ from, to }) => from <= time && time <= to)?.request;
}
