import { awaitedBy, lastStepBy, stepAt, type Step } from './steps';
import type { Resource } from './trace-file';

/** Trace times are a hundred times coarser than this. */
const INSTANT = 1e-7;

/** The step without which `step` could not have run when it did. */
function findCause(
  step: Step,
  steps: readonly Step[],
  byId: ReadonlyMap<number, Resource>,
): Step | undefined {
  const { resource, before } = step;
  if (resource === undefined) return lastStepBy(steps, before - INSTANT);
  const resolvedAt = awaitedBy(resource, byId)?.settled ?? -1;
  const resolver = resolvedAt > resource.init && resolvedAt < before ? stepAt(steps, resolvedAt) : undefined;
  // With no resolver in this trace, a shared connection or cache answered.
  return resolver ?? stepAt(steps, resource.init);
}

/** The chain of steps, first to last, that decided when the response ended. */
export function criticalPath(
  steps: readonly Step[],
  byId: ReadonlyMap<number, Resource>,
  duration: number,
): Step[] {
  const path: Step[] = [];
  let step = stepAt(steps, duration) ?? lastStepBy(steps, duration);
  while (step !== undefined && step.before < (path.at(-1)?.before ?? Infinity)) {
    path.push(step);
    step = findCause(step, steps, byId);
  }
  return path.reverse();
}
