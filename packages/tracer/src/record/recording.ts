import { performance } from 'node:perf_hooks';
import { threadId } from 'node:worker_threads';
import type { Outcome } from '@throughline/core/internal';
import { ASYNC_CALL, isScheduledByUser, isScheduler } from '../model/call-names';
import { mayCallBack, isTimer, isUnrefTimer, findNative, type NativeResource } from '@throughline/probe';
import { resourceType } from '@throughline/probe/model';
import type { Mark, OwnRun, Resource, Trace } from '../model/trace-file';
import { IMPORT, NEW_PROMISE } from './api-name';
import type { Creator } from './creator';
import { requestedDelay } from './zero-delay';

/** Read when the trace is complete, because routing changes a request's name. */
export type Subject = Readonly<Pick<Trace, 'id' | 'name' | 'path'>>;
export type Ending = Pick<Trace, 'status' | 'outcome'>;

export function toEnding({ status, aborted, failed }: Outcome): Ending {
  return { status: status ?? null, outcome: aborted ? 'aborted' : failed ? 'failed' : 'completed' };
}

/** The latest call that made a resource, to which the next resource may belong. */
interface LatestCall {
  readonly first: Resource;
  creator: Creator;
  /** Stands for the callback in which it was made. */
  readonly callback: object;
  lastId: number;
}

/** A trace that is still being recorded. */
export interface Recording {
  readonly kind: Trace['kind'];
  subject: Subject;
  /** On the clock of `performance.now()`. */
  startedAt: number;
  ending: (Ending & Pick<Trace, 'duration'>) | undefined;
  resources: Resource[];
  runs: OwnRun[];
  readonly marks: Mark[];
  /** How much it holds, against the limit, and how much it left out. */
  size: number;
  dropped: number;
  readonly natives: Map<Resource, NativeResource>;
  latestCall: LatestCall | undefined;
}

export function newRecording(kind: Trace['kind'], subject: Subject): Recording {
  return {
    kind,
    subject,
    startedAt: performance.now(),
    ending: undefined,
    resources: [],
    runs: [],
    marks: [],
    size: 0,
    dropped: 0,
    natives: new Map(),
    latestCall: undefined,
  };
}

/** Milliseconds into the recording, to ten nanoseconds. */
export function timeIn({ startedAt }: Recording, time: number = performance.now()): number {
  return Math.round((time - startedAt) * 1e5) / 1e5;
}

function belongsTo(call: LatestCall, creator: Creator, type: string, trigger: number): boolean {
  const first = call.creator;
  // What is made too deep to see belongs to the latest call, unless that call is known to make nothing more.
  if (creator.frame === undefined)
    return creator.cutShort && first.name !== ASYNC_CALL && !isScheduler(first);
  // V8 wraps the loader's promise in one of its own.
  if (first.name === IMPORT && creator.frame === first.frame && creator.name === ASYNC_CALL) return true;
  if (creator.frame !== first.frame || creator.name !== first.name) return false;
  // The same kind of resource from the same place is the same call made again, as in a loop.
  return type !== call.first.type || creator.fingerprint !== first.fingerprint || trigger === call.lastId;
}

export function addResource(
  recording: Recording,
  made: Pick<Resource, 'id' | 'type' | 'trigger' | 'parent'>,
  native: NativeResource,
  creator: Creator,
  callback: object,
): Resource {
  const { id, type, trigger, parent } = made;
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
    caller: frame?.name || undefined,
    call: undefined,
    delay: type === 'Timeout' ? requestedDelay(native) : undefined,
    settled: undefined,
  };
  const call = recording.latestCall?.callback === callback ? recording.latestCall : undefined;
  // A promisified function makes its promise first, and is known by the work that follows from the same place.
  if (call?.creator.name === NEW_PROMISE && call.creator.frame === frame && type !== 'PROMISE') {
    call.creator = creator;
    call.first.name = name;
  }
  if (call !== undefined && belongsTo(call, creator, type, trigger)) {
    resource.call = call.first.id;
    if (frame !== undefined) resource.name = call.creator.name;
    call.lastId = id;
  } else recording.latestCall = { first: resource, creator, callback, lastId: id };

  const watched = findNative(type, native);
  if (watched !== undefined) recording.natives.set(resource, watched);
  recording.resources.push(resource);
  return resource;
}

const MAX_TIMERS_CHECKED = 32;

/** Notes which timers are over. Only the costly destroy hook would tell of one that is cleared. */
export function noteFinishedTimers(recording: Recording): void {
  const { natives } = recording;
  if (natives.size === 0 || natives.size > MAX_TIMERS_CHECKED) return;
  for (const [resource, native] of natives) {
    if (!isTimer(resource.type) && !resourceType(resource.type).oneShot) continue;
    if (mayCallBack(resource.id, resource.type, native, resource.runs.length > 0)) continue;
    if (isTimer(resource.type)) resource.settled = timeIn(recording);
    natives.delete(resource);
  }
}

function isPending({ natives }: Recording, resource: Resource): boolean {
  const { id, type, runs, settled } = resource;
  if (type === 'PROMISE') return settled === undefined && runs.length === 0;
  if (type === 'TickObject' || type === 'Microtask') return runs.length === 0;
  const native = natives.get(resource);
  return native !== undefined && mayCallBack(id, type, native, runs.length > 0);
}

/** Whether something that the user asked for may yet run within `time`. */
export function expectsMore(recording: Recording, time: number): boolean {
  return recording.resources.some(
    (resource) =>
      (resourceType(resource.type).oneShot ||
        (isScheduledByUser(resource) && (resource.delay ?? 0) < time)) &&
      isPending(recording, resource),
  );
}

/** The trace as it stands. */
export function toTrace(recording: Recording, skipped: number): Trace {
  const { kind, subject, startedAt, ending, resources, runs, marks, dropped, natives } = recording;
  for (const resource of resources) {
    const native = natives.get(resource);
    if (isPending(recording, resource)) resource.pending = true;
    if (resource.pending && native !== undefined && isUnrefTimer(resource.type, native))
      resource.unref = true;
  }
  return {
    id: subject.id,
    name: subject.name,
    path: subject.path,
    kind,
    pid: process.pid,
    thread: threadId,
    start: performance.timeOrigin + startedAt,
    ...(ending ?? { duration: timeIn(recording), status: null, outcome: 'unfinished' }),
    dropped,
    skipped,
    runs,
    resources,
    marks,
  };
}
