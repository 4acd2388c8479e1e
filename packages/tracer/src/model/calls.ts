import { ASYNC_CALL, AWAIT, isThen } from './call-names';
import { awaitedName, type CallName } from './label';
import { awaitedBy } from './steps';
import type { Resource } from './trace-file';

/** All the resources that one call in the source made, and the await of its result. */
export interface Call {
  name: CallName;
  /** The resource that the call is known by. */
  lead: Resource;
  readonly resources: Resource[];
}

function groupByCall(resources: readonly Resource[]): Map<number, Call> {
  const calls = new Map<number, Call>();
  for (const resource of resources) {
    const call: Call = calls.get(resource.call ?? resource.id) ?? {
      name: resource,
      lead: resource,
      resources: [],
    };
    call.resources.push(resource);
    // Awaiting a plain value makes two promises, and the second is the one that resumes the function.
    if (resource.name === AWAIT) call.lead = resource;
    calls.set(resource.id, call);
  }
  return calls;
}

function findDelay(call: Call | undefined): number | undefined {
  return call?.resources.find(({ delay }) => delay !== undefined)?.delay;
}

/** `await fs.promises.stat()` is one thing to its author, and so is `a.then(b).then(c)`. */
function continues(resource: Resource, earlier: Resource): boolean {
  if (earlier.parent !== resource.parent || earlier.file !== resource.file) return false;
  if (earlier.caller !== resource.caller) return false;
  if (isThen(resource)) return isThen(earlier);
  return resource.name === AWAIT && earlier.name !== ASYNC_CALL && earlier.name !== AWAIT && !isThen(earlier);
}

/** The call of each resource, by the resource's id. */
export function groupCalls(
  resources: readonly Resource[],
  byId: ReadonlyMap<number, Resource>,
): Map<number, Call> {
  const calls = groupByCall(resources);
  for (const call of new Set(calls.values())) {
    const { lead } = call;
    const awaited = awaitedBy(lead, byId);
    const source = awaited && calls.get(awaited.id);
    call.name =
      lead.name === AWAIT
        ? { name: awaitedName(lead, awaited), delay: findDelay(source), awaitedIn: lead.caller ?? '' }
        : { name: lead.name, delay: findDelay(call) };
    if (source === undefined || source === call || !continues(lead, source.lead)) continue;
    if (lead.name === AWAIT) Object.assign(source, { name: call.name, lead });
    for (const resource of call.resources) {
      source.resources.push(resource);
      calls.set(resource.id, source);
    }
  }
  return calls;
}
