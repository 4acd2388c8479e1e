// Adds a resource to a recording, and relates it to what the same callback made before.
import { findNative, isTimer, type Frame, type NativeResource } from '@throughline/probe';
import { ASYNC_CALL, AWAIT, isScheduler, OPERATION } from '../model/call-names';
import type { Resource } from '../model/trace-file';
import { IMPORT, NEW_PROMISE } from './api-name';
import type { Creator } from './creator';
import { findExecutor, hasReturned } from './outer-frames';
import { timeIn, type Recording } from './recording';
import { requestedDelay } from './zero-delay';

/** A call that made a resource, to which the next resource may belong. */
interface OpenCall {
  readonly first: Resource;
  creator: Creator;
  lastId: number;
  /** It has made a promise, or an operation that one will stand for. */
  hasPromise: boolean;
}

/** What one run of a callback has made so far. */
export interface Made {
  latestCall: OpenCall | undefined;
  /** The user's async functions that have neither awaited nor returned yet, outermost first. */
  readonly functions: Array<{ readonly promise: Resource; readonly fn: string }>;
  /** The latest `new Promise` of each position. */
  executors: Map<Frame, Resource> | undefined;
}

function belongsTo(call: OpenCall, creator: Creator, { type, trigger }: Resource): boolean {
  const first = call.creator;
  if (creator.frame === undefined) {
    if (type === OPERATION) return first.frame === undefined;
    // What is made too deep to see belongs to the latest call, unless that call is known to make nothing of its kind.
    const mayMakeIt = type !== 'PROMISE' || call.hasPromise;
    return creator.cutShort && mayMakeIt && first.name !== ASYNC_CALL && !isScheduler(first);
  }
  // V8 wraps the loader's promise in one of its own.
  if (first.name === IMPORT && creator.frame === first.frame && creator.name === ASYNC_CALL) return true;
  if (creator.frame !== first.frame || creator.name !== first.name) return false;
  // The same kind of resource from the same place is the same call made again, as in a loop.
  return type !== call.first.type || creator.fingerprint !== first.fingerprint || trigger === call.lastId;
}

/** Sets `within` on the first resource of a call, and follows which async functions are running. */
function nest(resource: Resource, { frame, fn }: Creator, made: Made, hook: Function): void {
  const { functions } = made;
  const startsFunction = resource.name === ASYNC_CALL;
  // No hook tells when a function returns a promise that is still pending, but the stack does.
  for (let top; (top = functions.at(-1)) !== undefined; functions.pop()) {
    const isInside = frame === undefined || (top.fn === fn && !startsFunction) || !hasReturned(top.fn);
    if (top.promise.settled === undefined && isInside) break;
  }
  const running = functions.at(-1);
  const executor = frame && made.executors?.get(findExecutor(hook)!);
  resource.within =
    executor && executor.init > (running?.promise.init ?? -1) ? executor.id : running?.promise.id;
  if (frame === undefined) return;
  if (startsFunction) functions.push({ promise: resource, fn });
  else if (resource.name === NEW_PROMISE) (made.executors ??= new Map()).set(frame, resource);
  else if (resource.name === AWAIT && running?.fn === fn) functions.pop();
}

export function addResource(
  recording: Recording,
  { id, type, trigger, parent }: Pick<Resource, 'id' | 'type' | 'trigger' | 'parent'>,
  native: NativeResource,
  creator: Creator,
  made: Made,
  hook: Function,
): Resource {
  const { frame, name } = creator;
  const resource: Resource = {
    id,
    parent,
    type,
    file: frame?.file ?? null,
    line: frame?.line ?? null,
    init: timeIn(recording),
    runs: [],
    trigger,
    name,
    column: name === AWAIT ? frame?.column : undefined,
    caller: frame?.name || undefined,
    call: undefined,
    within: undefined,
    delay: type === 'Timeout' ? requestedDelay(native) : undefined,
    settled: undefined,
  };
  const call = made.latestCall;
  const hasPromise = type === 'PROMISE' || type === OPERATION;
  // A promisified function makes its promise first, and is known by the work that follows from the same place.
  if (call?.creator.name === NEW_PROMISE && call.creator.frame === frame && type !== 'PROMISE') {
    call.creator = creator;
    call.first.name = name;
  }
  if (call !== undefined && belongsTo(call, creator, resource)) {
    resource.call = call.first.id;
    resource.within = call.first.within;
    if (frame !== undefined) resource.name = call.creator.name;
    call.lastId = id;
    call.hasPromise ||= hasPromise;
  } else {
    made.latestCall = { first: resource, creator, lastId: id, hasPromise };
    nest(resource, creator, made, hook);
  }

  const watched = findNative(type, native);
  if (watched !== undefined) recording.natives.set(resource, watched);
  if (isTimer(type)) recording.timers.push(resource);
  recording.resources.push(resource);
  return resource;
}
