// Groups a trace's resources by the call in the user's code that they serve.
import { resourceType } from '@throughline/probe/model';
import { ASYNC_CALL, AWAIT, isCombinator, isScheduledByUser, isScheduler, isThen } from './call-names';
import { awaitedName, type CallName } from './label';
import { awaitedBy, resourcesById } from './steps';
import type { Resource, Trace } from './trace-file';

/** One call in the source, with the await of its result and all that Node or a library made to serve it. */
export interface Call {
  name: CallName;
  /** The resource that the call is known by. */
  lead: Resource;
  /** In the order of their making. */
  readonly resources: Resource[];
  /** The promise that it returned, if the user's code went on from that. */
  result?: Resource;
  /** The `await` or `Promise.all` that waits for it, if the same callback made both. */
  consumer?: Call;
  /** The calls that it is the consumer of. */
  readonly members: Call[];
  /** The call that it is shown under. */
  container?: Call;
  /** The first resource that the user's code made in a callback of this call. */
  firstUse?: Resource;
}

export interface CallIndex {
  /** In the order in which they began. */
  readonly calls: readonly Call[];
  readonly callById: ReadonlyMap<number | null | undefined, Call>;
  readonly byId: ReadonlyMap<number, Resource>;
}

type CallById = Map<number | null | undefined, Call>;

function merge(call: Call, into: Call, callById: CallById): void {
  for (const resource of call.resources.splice(0)) {
    into.resources.push(resource);
    callById.set(resource.id, into);
  }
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

function nameAndJoin(call: Call, byId: CallIndex['byId'], callById: CallById): void {
  const { lead } = call;
  const awaited = awaitedBy(lead, byId);
  const source = callById.get(awaited?.id);
  call.name =
    lead.name === AWAIT
      ? { name: awaitedName(lead, awaited), delay: findDelay(source), awaitedIn: lead.caller ?? '' }
      : {
          name: lead.name === ASYNC_CALL ? (lead.caller ?? 'async function') : lead.name,
          delay: findDelay(call),
        };
  if (source === undefined || source === call || !continues(lead, source.lead)) return;
  if (lead.name === AWAIT) Object.assign(source, { name: call.name, lead });
  merge(call, source, callById);
}

/** Whether the resource's callback is the user's own code, as opposed to Node's or a library's. */
function runsUserCode(resource: Resource | undefined, callById: CallById): boolean {
  if (resource === undefined || !isScheduledByUser(resource)) return false;
  return resource.name !== AWAIT || resource === callById.get(resource.id)!.lead;
}

/** A library's first promises can be too deep for the user's line to be seen. They belong to the call that follows. */
function joinDeepPromises(calls: readonly Call[], byId: CallIndex['byId'], callById: CallById): void {
  let next: Call | undefined;
  for (const call of calls.toReversed()) {
    const { file, type, parent, within } = call.lead;
    if (file !== null) next = call;
    else if (type === 'PROMISE' && next?.lead.parent === parent && next.lead.within === within) {
      const { lead } = next;
      const mayMakePromises = lead.name === AWAIT || !(lead.name === ASYNC_CALL || isScheduler(lead));
      if (mayMakePromises && (within !== undefined || runsUserCode(byId.get(parent!), callById)))
        merge(call, next, callById);
    }
  }
}

/** What Node or a library does in the later callbacks of a call belongs to that call. */
function joinInternals(call: Call, byId: CallIndex['byId'], callById: CallById): void {
  const { file, parent, within } = call.lead;
  const host = callById.get(parent);
  if (host === undefined || host === call) return;
  if (file !== null) host.firstUse ??= call.resources[0];
  else if (within === undefined && !runsUserCode(byId.get(parent!), callById)) merge(call, host, callById);
}

/** An awaited query builder is no promise, and is known only by the library that then does the work. */
function findLibrary({ resources }: Call): string | undefined {
  return resources.find(
    ({ file, type, name }) => file === null && name !== (resourceType(type).label ?? type),
  )?.name;
}

function linkResult(resource: Resource, byId: CallIndex['byId'], callById: CallById): void {
  const call = callById.get(resource.id)!;
  const awaited = awaitedBy(resource, byId);
  const source = callById.get(awaited?.id);
  const waits = resource.name === AWAIT ? resource === call.lead : isCombinator(resource);
  if (source === undefined || source === call || !(waits || isThen(resource))) return;
  source.result ??= awaited;
  if (!waits || source.consumer !== undefined || source.lead.parent !== resource.parent) return;
  source.consumer = call;
  call.members.push(source);
}

/**
 * A call goes under what waits for it. Failing that, it goes under what waits for the function that made it, or else
 * under the call in whose callback it was made. What follows an await goes beside that await.
 */
function assignContainers(calls: readonly Call[], callById: CallById): void {
  const surroundings = new Map<Call, Call | undefined>();
  function findSurrounding({ parent, within }: Resource): Call | undefined {
    const outer = callById.get(within);
    if (outer === undefined) {
      const host = callById.get(parent);
      return host?.lead.id === parent && host.lead.name === AWAIT ? surroundings.get(host) : host;
    }
    if (outer.lead.name !== ASYNC_CALL) return outer;
    if (outer.consumer === undefined) return surroundings.get(outer);
    return outer.consumer.members.length === 1 ? outer.consumer : outer;
  }
  for (const call of calls) {
    surroundings.set(call, findSurrounding(call.resources[0]!));
    call.container = call.consumer ?? surroundings.get(call);
  }
}

export function indexCalls(trace: Trace): CallIndex {
  const byId = resourcesById(trace);
  const callById: CallById = new Map();
  let calls: Call[] = [];
  for (const resource of trace.resources) {
    let call = callById.get(resource.call);
    if (call === undefined)
      calls.push((call = { name: resource, lead: resource, resources: [], members: [] }));
    call.resources.push(resource);
    // Awaiting a plain value makes two promises, and the second is the one that resumes the function.
    if (resource.name === AWAIT) call.lead = resource;
    callById.set(resource.id, call);
  }
  const unmerged = (): Call[] => (calls = calls.filter(({ resources }) => resources.length > 0));

  for (const call of calls) nameAndJoin(call, byId, callById);
  joinDeepPromises(unmerged(), byId, callById);
  for (const call of unmerged()) joinInternals(call, byId, callById);
  for (const call of unmerged()) {
    call.resources.sort((a, b) => a.init - b.init);
    if (call.name.name === undefined) call.name = { ...call.name, name: findLibrary(call) };
  }
  for (const resource of trace.resources) if (resource.file !== null) linkResult(resource, byId, callById);
  assignContainers(calls, callById);
  return { calls, callById, byId };
}
