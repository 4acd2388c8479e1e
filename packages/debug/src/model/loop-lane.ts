import { stepsOf, type Step } from './steps';
import type { Trace } from './trace-file';

/** A stretch in which one trace held the thread. Times are milliseconds since the epoch. */
export interface Slice {
  readonly trace: Trace;
  readonly step: Step;
  readonly from: number;
  readonly until: number;
}

/** One thread's time. Its slices are in order and do not overlap. */
export interface LoopLane {
  readonly pid: number;
  readonly thread: number;
  readonly slices: readonly Slice[];
}

/** Where one request's callback calls another's, the inner one holds the thread. */
function flatten(slices: Slice[]): Slice[] {
  const flat: Slice[] = [];
  const open: Slice[] = [];
  let done = -Infinity;
  function advanceTo(time: number): void {
    for (let slice; (slice = open.at(-1)) !== undefined; open.pop()) {
      const until = Math.min(slice.until, time);
      if (until > done) flat.push({ ...slice, from: done, until });
      done = Math.max(done, until);
      if (slice.until > time) break;
    }
    done = time;
  }
  for (const slice of slices.sort((a, b) => a.from - b.from || b.until - a.until)) {
    advanceTo(slice.from);
    open.push(slice);
  }
  advanceTo(Infinity);
  return flat;
}

export function loopLanes(traces: readonly Trace[]): LoopLane[] {
  const lanes = new Map<string, LoopLane & { slices: Slice[] }>();
  for (const trace of traces) {
    const { pid, thread, start } = trace;
    const key = `${pid} ${thread}`;
    const lane = lanes.get(key) ?? { pid, thread, slices: [] };
    lanes.set(key, lane);
    for (const step of stepsOf(trace)) {
      if (step.enclosing === undefined)
        lane.slices.push({ trace, step, from: start + step.before, until: start + step.after });
    }
  }
  return [...lanes.values()].map((lane) => ({ ...lane, slices: flatten(lane.slices) }));
}

/** The other traces that held the thread while `trace` was in flight, and for how long, longest first. */
export function heldBy(trace: Trace, lanes: readonly LoopLane[]): Array<{ trace: Trace; time: number }> {
  const lane = lanes.find(({ pid, thread }) => pid === trace.pid && thread === trace.thread);
  const times = new Map<Trace, number>();
  for (const { trace: other, from, until } of lane?.slices ?? []) {
    const overlap = Math.min(until, trace.start + trace.duration) - Math.max(from, trace.start);
    if (other !== trace && overlap > 0) times.set(other, (times.get(other) ?? 0) + overlap);
  }
  return Array.from(times, ([other, time]) => ({ trace: other, time })).sort((a, b) => b.time - a.time);
}
