import { now } from '../clock';
import type { Life } from './life';
import type { Use } from './strays';

interface Running {
  /** The outermost call of the user's that is on the stack and in a context. */
  call: object | undefined;
  /** Numbers the runs. One lasts from when such a call starts or resumes until it ends or waits. */
  run: number;
  /** Set if that call is of a closure that a request made. */
  use: Use | undefined;
  /** That call has no tie to the ended request that it runs in. */
  isOrphan: boolean;
  /** The nanoseconds that the checker has added so far, going by `COST`. */
  overhead: number;
}

/** What each of the checker's steps costs at a generous guess, in nanoseconds. */
export const COST = { enter: 6, lookUp: 120, record: 400, queued: 300, binding: 3000 } as const;

export const running: Running = { call: undefined, run: 0, use: undefined, isOrphan: false, overhead: 0 };

/** When a request or job last ended. */
export const latestEnd: { at: number } = { at: 0 };

const LONG_RUN_MS = 20;
const LONG_RUNS_KEPT = 64;

const longRuns: Array<{ life: Life; from: number; to: number }> = [];
let since = 0;

export function beginRun(call: object, use: Use | undefined, isOrphan: boolean): void {
  running.call = call;
  running.run++;
  running.use = use;
  running.isOrphan = isOrphan;
  since = now();
}

export function endRun(life: Life | undefined): void {
  running.call = running.use = undefined;
  running.run++;
  running.isOrphan = false;
  const to = now();
  if (
    life !== undefined &&
    to - since > LONG_RUN_MS &&
    longRuns.push({ life, from: since, to }) > LONG_RUNS_KEPT
  )
    longRuns.shift();
}

/** The request whose code was running at a recent moment, if it ran for long. */
export function ranAt(time: number): Life | undefined {
  return longRuns.findLast(({ from, to }) => from <= time && time <= to)?.life;
}
