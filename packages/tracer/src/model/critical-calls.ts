// Says which calls the critical path goes through, and shares the request's waiting out among them.
import type { CallTimes } from './call-waits';
import type { Call, CallIndex } from './calls';
import type { PathLink } from './critical-path';
import type { Step } from './steps';
import type { Resource } from './trace-file';

/** Marks the waits that are on the path. Returns how long the request waited for each call. */
export function markCriticalCalls(
  path: readonly PathLink[],
  { callById }: CallIndex,
  times: ReadonlyMap<Call, CallTimes>,
  userSteps: ReadonlyMap<Step, unknown>,
): Map<Call, number> {
  /** A pooled connection belongs to the call that opened it, but its later steps serve other calls. */
  function mark(resource: Resource | undefined, time: number, isUserCallback: boolean): Call | undefined {
    const call = callById.get(resource?.id);
    const wait = call && times.get(call)!.waits.findLast(({ init }) => init <= time);
    if (wait === undefined || !(isUserCallback || time <= (wait.after ?? Infinity))) return undefined;
    wait.critical = true;
    return call;
  }

  const waited = new Map<Call, number>();
  let reached = path[0]?.step.before ?? 0;
  let uncharged = 0;
  for (const { step, waitedFor } of path) {
    const { resource, before, after } = step;
    uncharged += Math.max(0, before - reached);
    reached = Math.max(reached, after);
    const ran = mark(resource, before, userSteps.has(step));
    const answered = waitedFor && mark(waitedFor, waitedFor.init, false);
    const call = resource?.type === 'PROMISE' ? (answered ?? ran) : (ran ?? answered);
    if (call === undefined) continue;
    waited.set(call, (waited.get(call) ?? 0) + uncharged);
    uncharged = 0;
  }
  return waited;
}
