// Which steps ran the user's code. No hook says so, and so it is worked out from what each step made.
import { resourceType } from '@throughline/probe/model';
import { AWAIT, isCatch, isScheduledByUser, isThen } from './call-names';
import type { CallIndex } from './calls';
import { stepAt, type Step } from './steps';
import type { Resource, Trace } from './trace-file';

/** Node's functions that take a callback, and call it from the last of their jobs. */
const CALLS_BACK_LAST = /^(?:fs|crypto|dns|zlib)\.(?!promises|create|watch)/;

/** Whether the user's code passed the function that this step runs. */
function wasPassedByUser({ resource, before }: Step, { callById }: CallIndex): boolean {
  if (resource === undefined) return false;
  const { lead, resources, firstUse } = callById.get(resource.id)!;
  if (resource.type === 'PROMISE') {
    // A second run only follows a returned promise.
    if (resource.file === null || isCatch(resource)) return false;
    return (
      before === resource.runs[0]!.before && (resource.name === AWAIT ? resource === lead : isThen(resource))
    );
  }
  // A function that returns a promise takes no callback.
  if (lead.type === 'PROMISE' || lead.file === null) return false;
  if (isScheduledByUser(resource)) return resource === lead;
  if (firstUse !== undefined || !CALLS_BACK_LAST.test(lead.name)) return false;
  const lastJob = resources.findLast(({ type }) => resourceType(type).servedBy === 'thread pool');
  return resource === lastJob && before === resource.runs.at(-1)!.before;
}

/** The user's steps, each with the first resource that the user's code made in it, if it made any. */
export function findUserSteps(
  trace: Trace,
  steps: readonly Step[],
  index: CallIndex,
): Map<Step, Resource | undefined> {
  const userSteps = new Map<Step, Resource | undefined>();
  const [first] = steps;
  let passedToLibrary = false;
  for (const resource of trace.resources) {
    const step = stepAt(steps, resource.init);
    if (step === undefined || userSteps.has(step)) continue;
    if (resource.file !== null) userSteps.set(step, resource);
    // A middleware such as a body parser binds `next` in a resource of its own, and the handler runs in that.
    else if (step === first && index.callById.get(resource.id)!.firstUse !== undefined)
      passedToLibrary = true;
  }
  for (const step of steps) {
    const isHandler = step === first && step.resource === undefined && !passedToLibrary;
    if (!userSteps.has(step) && (isHandler || wasPassedByUser(step, index))) userSteps.set(step, undefined);
  }
  return userSteps;
}
