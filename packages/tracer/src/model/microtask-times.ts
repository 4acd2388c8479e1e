import { awaitedBy, BACK_TO_BACK_MS, resourcesById, type Step } from './steps';
import type { Resource, Trace } from './trace-file';

/** When each step that was a microtask joined its queue. No hook says so, and so it is worked out. */
export function microtaskTimes(trace: Trace, steps: readonly Step[]): Map<Step, number> {
  const byId = resourcesById(trace);

  function knownTime(resource: Resource, { before }: Step): number | undefined {
    if (resource.type === 'Microtask') return resource.init;
    // A promise runs again to adopt one that its callback returned.
    if (before > resource.runs[0]!.before) return resource.runs[0]!.after;
    const settled = awaitedBy(resource, byId)?.settled;
    return settled !== undefined && settled <= before ? settled : undefined;
  }

  const times = new Map<Step, number>();
  // First in, first out: none joined later than one that ran after it.
  let latest = Infinity;
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index]!;
    const { resource, before } = step;
    if (resource?.type !== 'PROMISE' && resource?.type !== 'Microtask') continue;
    const lastEnd = steps[index - 1]?.after ?? -Infinity;
    const guess = before - lastEnd < BACK_TO_BACK_MS ? lastEnd : before;
    latest = Math.max(resource.init, Math.min(knownTime(resource, step) ?? guess, before, latest));
    times.set(step, latest);
  }
  return times;
}
