import type { OwnRun, Resource, Trace } from './trace-file';

/** A microtask that starts this soon after a step was queued by it. After longer, other work came between. */
export const BACK_TO_BACK_MS = 1;

/** One run, with what it belongs to. */
export interface Step extends OwnRun {
  /** `undefined` for one of the trace's own runs. */
  readonly resource: Resource | undefined;
  /** The step that called this one synchronously. */
  enclosing: Step | undefined;
}

/** Every run of a trace, in the order in which they began. */
export function listSteps(trace: Trace): Step[] {
  const steps: Step[] = trace.runs.map((run) => ({ ...run, resource: undefined, enclosing: undefined }));
  for (const resource of trace.resources) {
    for (const run of resource.runs) steps.push({ ...run, resource, enclosing: undefined });
  }
  steps.sort((a, b) => a.before - b.before || b.after - a.after);
  let open: Step | undefined;
  for (const step of steps) {
    while (open !== undefined && open.after <= step.before) open = open.enclosing;
    step.enclosing = open;
    open = step;
  }
  return steps;
}

/** The index of the last step that began at or before `time`, or -1. */
export function lastStepIndex(steps: readonly Step[], time: number): number {
  let low = 0;
  let high = steps.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (steps[middle]!.before <= time) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export function lastStepBy(steps: readonly Step[], time: number): Step | undefined {
  return steps[lastStepIndex(steps, time)];
}

/** The innermost step that was running at `time`. */
export function stepAt(steps: readonly Step[], time: number): Step | undefined {
  let step = lastStepBy(steps, time);
  while (step !== undefined && step.after < time) step = step.enclosing;
  return step;
}

/** How long the trace held the thread before its response ended. */
export function runningTime(steps: readonly Step[], duration: number): number {
  let running = 0;
  for (const { before, after, enclosing } of steps) {
    if (enclosing === undefined && before < duration) running += Math.min(after, duration) - before;
  }
  return running;
}

/** The length of the time that at least one of these intervals covers. */
export function coveredTime(intervals: ReadonlyArray<readonly [from: number, until: number]>): number {
  let covered = 0;
  let reached = -Infinity;
  for (const [from, until] of intervals.toSorted((a, b) => a[0] - b[0])) {
    covered += Math.max(0, until - Math.max(from, reached));
    reached = Math.max(reached, until);
  }
  return covered;
}

export function resourcesById(trace: Trace): Map<number, Resource> {
  return new Map(trace.resources.map((resource) => [resource.id, resource]));
}

/** The promise that a promise continues. For any other, Node's trigger is only the callback that made it. */
export function awaitedBy(resource: Resource, byId: ReadonlyMap<number, Resource>): Resource | undefined {
  const awaited = byId.get(resource.trigger);
  const continues = resource.type === 'PROMISE' && resource.trigger !== resource.parent;
  return continues && awaited?.type === 'PROMISE' ? awaited : undefined;
}
