import type { Step } from './steps';
import type { Mark, Trace } from './trace-file';

/** A trace with its steps and marks, which its caller already has. */
export interface TraceWithSteps {
  readonly trace: Trace;
  readonly steps: readonly Step[];
  readonly marks: readonly Mark[];
}

/** A stretch of a thread's time that belongs to one trace. Times are milliseconds since the epoch. */
interface TimeSpan<Holder> {
  readonly holder: Holder;
  readonly from: number;
  readonly until: number;
}

export interface Slice<Holder> extends TimeSpan<Holder> {
  readonly step: Step;
}

/** One thread's time. Its slices and marks are in order, and its slices do not overlap. */
export interface LoopLane<Holder> {
  readonly pid: number;
  readonly thread: number;
  readonly slices: ReadonlyArray<Slice<Holder>>;
  readonly marks: ReadonlyArray<TimeSpan<Holder> & { readonly mark: Mark }>;
}

/** Where one request's callback calls another's, the inner one holds the thread. */
function flatten<Holder>(slices: Array<Slice<Holder>>): Array<Slice<Holder>> {
  const flat: Array<Slice<Holder>> = [];
  const open: Array<Slice<Holder>> = [];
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

function buildLane<Holder extends TraceWithSteps>(holders: readonly Holder[]): LoopLane<Holder> {
  const { pid, thread } = holders[0]!.trace;
  const slices = holders.flatMap((holder) => {
    const { start } = holder.trace;
    const outermost = holder.steps.filter(({ enclosing }) => enclosing === undefined);
    return outermost.map((step) => ({ holder, step, from: start + step.before, until: start + step.after }));
  });
  const marks = holders.flatMap((holder) => {
    const { start } = holder.trace;
    return holder.marks.map((mark) => ({
      holder,
      mark,
      from: start + mark.at,
      until: start + mark.at + mark.duration,
    }));
  });
  return { pid, thread, slices: flatten(slices), marks: marks.sort((a, b) => a.from - b.from) };
}

export function loopLanes<Holder extends TraceWithSteps>(
  holders: readonly Holder[],
): Array<LoopLane<Holder>> {
  const byThread = new Map<string, Holder[]>();
  for (const holder of holders) {
    const key = `${holder.trace.pid} ${holder.trace.thread}`;
    if (!byThread.has(key)) byThread.set(key, []);
    byThread.get(key)!.push(holder);
  }
  return Array.from(byThread.values(), buildLane);
}

export function findLane<Holder>(
  trace: Trace,
  lanes: ReadonlyArray<LoopLane<Holder>>,
): LoopLane<Holder> | undefined {
  return lanes.find(({ pid, thread }) => pid === trace.pid && thread === trace.thread);
}

/** The other traces that held the thread while `trace` was in flight, and for how long, longest first. */
export function findThreadHolders<Holder extends TraceWithSteps>(
  trace: Trace,
  lane: LoopLane<Holder>,
): Array<{ holder: Holder; time: number }> {
  const times = new Map<Holder, number>();
  // A request cannot be read during a block, so it may have been in flight since that began.
  const arrival = trace.start + (trace.delayedBy?.at ?? 0);
  for (const { holder, from, until } of lane.slices) {
    const overlap = Math.min(until, trace.start + trace.duration) - Math.max(from, arrival);
    if (holder.trace !== trace && overlap > 0) times.set(holder, (times.get(holder) ?? 0) + overlap);
  }
  return Array.from(times, ([holder, time]) => ({ holder, time })).sort((a, b) => b.time - a.time);
}
