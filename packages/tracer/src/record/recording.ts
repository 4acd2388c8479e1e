import { performance } from 'node:perf_hooks';
import { threadId } from 'node:worker_threads';
import type { Outcome, Scope } from '@throughline/core/internal';
import { isTimerPending, isUnrefTimer, mayCallBack, type NativeResource } from '@throughline/probe';
import { resourceType } from '@throughline/probe/model';
import { isScheduledByUser } from '../model/call-names';
import type { Delay, OwnRun, Resource, Trace } from '../model/trace-file';
import { traceTitle } from '../model/tree';
import type { ClientSpan } from '../operations/client-span';
import { spanLabel } from '../operations/labels';
import type { Block } from './delays';

/** Read when the trace is complete, because routing changes a request's name. */
export type Subject = Readonly<Pick<Trace, 'id' | 'name' | 'path'>>;
export type Ending = Pick<Trace, 'status' | 'outcome'>;

export function toEnding({ status, aborted, failed }: Outcome): Ending {
  return { status: status ?? null, outcome: aborted ? 'aborted' : failed ? 'failed' : 'completed' };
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
  /** How much it holds, against the limit, and how much it left out. */
  size: number;
  dropped: number;
  readonly natives: Map<Resource, NativeResource>;
  /** The timers that are not known to be over, and the one to check next. */
  timers: Resource[];
  nextTimer: number;
  /** Each client span, with the first resource that was made in it. Its attributes can be set late. */
  spans: Array<readonly [Resource, ClientSpan]>;
  delayedBy: Block | undefined;
  /** Its context, if it has one, and the keys that were read from that as it ended. */
  scope: Scope | undefined;
  keys: Trace['keys'];
}

export function newRecording(kind: Trace['kind'], subject: Subject): Recording {
  return {
    kind,
    subject,
    startedAt: performance.now(),
    ending: undefined,
    resources: [],
    runs: [],
    size: 0,
    dropped: 0,
    natives: new Map(),
    timers: [],
    nextTimer: 0,
    spans: [],
    delayedBy: undefined,
    scope: undefined,
    keys: undefined,
  };
}

/** Milliseconds into the recording, to ten nanoseconds. */
export function timeIn({ startedAt }: Recording, time: number = performance.now()): number {
  return Math.round((time - startedAt) * 1e5) / 1e5;
}

/** Checking more after each callback would make a trace's cost grow with the square of its timers. */
const MAX_TIMERS_CHECKED = 256;

/** Notes which timers are over, in turns if they are many. Only the costly destroy hook tells of a cleared one. */
export function noteFinishedTimers(recording: Recording, most: number = MAX_TIMERS_CHECKED): void {
  const { timers, natives } = recording;
  for (let left = Math.min(timers.length, most); left > 0; left--) {
    const at = recording.nextTimer % timers.length;
    const timer = timers[at]!;
    recording.nextTimer = at;
    if (isTimerPending(natives.get(timer))) recording.nextTimer++;
    else {
      timer.settled = timeIn(recording);
      natives.delete(timer);
      timers.splice(at, 1);
    }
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

/** Late work keeps a recording reachable through its context, so a finished one is emptied. */
export function emptyRecording(recording: Recording): void {
  Object.assign(recording, {
    resources: [],
    runs: [],
    timers: [],
    spans: [],
    delayedBy: undefined,
    scope: undefined,
  });
  recording.natives.clear();
}

function toDelay({ recording: { subject }, start, duration, file, line }: Block, delayed: Recording): Delay {
  return {
    at: timeIn(delayed, start),
    duration,
    request: { id: subject.id, name: traceTitle(subject) },
    file,
    line,
  };
}

/** The trace as it stands. */
export function toTrace(recording: Recording, skipped: number): Trace {
  const { kind, subject, startedAt, ending, resources, runs, dropped, natives } = recording;
  noteFinishedTimers(recording, Infinity);
  for (const [resource, { attributes = {} }] of recording.spans) resource.operation ??= spanLabel(attributes);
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
    marks: [],
    delayedBy: recording.delayedBy && toDelay(recording.delayedBy, recording),
    keys: recording.keys,
  };
}
