import type { Life } from './life';
import type { Use } from './strays';

interface Running {
  /** The outermost call of the user's that is on the stack and in a context. */
  call: object | undefined;
  /** Set if that call is of a closure that a request made. */
  use: Use | undefined;
  /** How many rewritten functions have been called so far. */
  calls: number;
}

export const running: Running = { call: undefined, use: undefined, calls: 0 };

const LONG_RUN_MS = 20;
const LONG_RUNS_KEPT = 64;

const longRuns: Array<{ life: Life; from: number; to: number }> = [];
let since = 0;

export function beginRun(call: object, use: Use | undefined): void {
  running.call = call;
  running.use = use;
  since = performance.now();
}

export function endRun(life: Life | undefined): void {
  running.call = running.use = undefined;
  const to = performance.now();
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
