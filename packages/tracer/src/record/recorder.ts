import { AsyncResource } from 'node:async_hooks';
import { performance } from 'node:perf_hooks';
import { clearTimeout, setImmediate, setTimeout } from 'node:timers';
import { reportOnce, SNAPSHOT_TYPE } from '@throughline/core/internal';
import { createHooks, withHooksMuted } from '@throughline/probe';
import { ASYNC_CALL, OPERATION } from '../model/call-names';
import type { Resource, Trace } from '../model/trace-file';
import { takeClientSpan } from '../operations/client-span';
import { followOperations } from '../operations/follow-operations';
import { isSentByPool, type OpenOperation } from '../operations/operation';
import { addResource } from './add-resource';
import { OWN_API } from './api-name';
import { createCallbackStack, type Callback } from './callback-stack';
import { DEEP, findCreator, isWriteTick, type Creator } from './creator';
import { createDelayFinder } from './delays';
import { readKeys } from './keys';
import type { Limits } from './limits';
import { EXECUTOR_FRAMES, forgetOuterFrames } from './outer-frames';
import {
  emptyRecording,
  expectsMore,
  newRecording,
  timeIn,
  toTrace,
  type Ending,
  type Recording,
  type Subject,
} from './recording';

const LINGER_POLL_MS = 20;

export interface RecorderOptions extends Limits {
  /** Resources and runs in all open traces together. */
  readonly maxHeld: number;
  /** How long after its end a trace may wait for work that outlives it. */
  readonly linger: number;
  /** Whether a block has yet to be reported, which is worth that wait too. */
  hasPendingMarks?(): boolean;
  /** The names of the keys that traces show. */
  readonly keys: readonly string[];
  /** The recording that the running code belongs to. */
  owner(): Recording | undefined;
  onTrace(trace: Trace): void;
}

export interface Recorder {
  /** Starts a recording in the running callback, unless too many are open. */
  open(kind: Trace['kind'], subject: Subject, connection?: object): Recording | undefined;
  isOpen(recording: Recording | undefined): recording is Recording;
  /** Counts the rest of the running callback as the recording's own code. */
  resume(recording: Recording): void;
  end(recording: Recording, ending: Ending): void;
  discard(recording: Recording): void;
  /** Hands over every open recording as it stands, and undoes all that recording needed. */
  flush(): void;
  /** Whether a trace has blocked the thread since `time`. */
  hasBlockSince(time: number): boolean;
}

interface Entry {
  readonly recording: Recording;
  /** Undefined for one of our own context snapshots, which are not recorded. */
  readonly resource: Resource | undefined;
}

/** A module with a top-level await gets its promise before any of its code, or of its imports, has run. */
function isUsersOwn(creator: Creator | undefined): boolean {
  return creator?.frame !== undefined && !(creator.topLevel && creator.name === ASYNC_CALL);
}

function extraFrames(type: string, native: object, callback: Callback | undefined): number {
  if (!callback?.isUsers && isWriteTick(type, native)) return DEEP;
  return callback?.made?.executors === undefined ? 0 : EXECUTOR_FRAMES;
}

/** Records the async work of open recordings. Its hooks are on only while there is one. */
export function createRecorder(options: RecorderOptions): Recorder {
  const { maxResources, maxTraces, maxAge, linger, owner, onTrace } = options;
  const recordings = new Map<Recording, { ids: number[]; timer: NodeJS.Timeout | undefined }>();
  const entries = new Map<number, Entry>();
  const delays = createDelayFinder();
  const callbacks = createCallbackStack(
    (recording) =>
      isOpen(recording) && !isFull(recording, recording.size, 2 * maxResources) && grow(recording),
    delays.note,
  );
  const operations = followOperations(startOperation, () => recordings.size > 0);
  const apis = new Set<string>();
  let wrappedApi: string | undefined;
  let total = 0;
  let skipped = 0;
  let broken = false;

  function isOpen(recording: Recording | undefined): recording is Recording {
    return recordings.has(recording!);
  }

  function isFull(recording: Recording, held: number, limit: number): boolean {
    const full = held >= limit || total >= options.maxHeld;
    if (full) recording.dropped++;
    return full;
  }

  function grow(recording: Recording): true {
    recording.size++;
    total++;
    return true;
  }

  function init(id: number, type: string, trigger: number, native: object, hook: Function): void {
    const recording = owner();
    const ids = recordings.get(recording!)?.ids;
    if (recording === undefined || ids === undefined || isFull(recording, ids.length, maxResources)) return;
    const extra = extraFrames(type, native, callbacks.running(recording));
    const creator = type === SNAPSHOT_TYPE ? undefined : findCreator(id, type, trigger, native, hook, extra);
    if (recording.kind === 'program') {
      // A program's trace has what its own code started, and starts with that. The rest is loaders and tools.
      if (!isUsersOwn(creator) && callbacks.running(recording) === undefined) return;
      if (ids.length === 0) recording.startedAt = performance.now();
      // A program can load a client and use it at once.
      if (creator !== undefined && !apis.has(creator.name)) {
        apis.add(creator.name);
        operations.wrapLoaded();
      }
    }
    let resource: Resource | undefined;
    if (creator !== undefined) {
      const callback = callbacks.within(recording);
      callback.isUsers ||= creator.frame !== undefined;
      callback.made ??= { latestCall: undefined, functions: [], executors: undefined };
      const named =
        type === OPERATION && creator.name === OWN_API ? { ...creator, name: wrappedApi ?? type } : creator;
      resource = addResource(
        recording,
        { id, type, trigger, parent: callback.parent },
        native,
        named,
        callback.made,
        hook,
      );
      const span = takeClientSpan();
      if (span !== undefined) recording.spans.push([resource, span]);
    }
    grow(recording);
    ids.push(id);
    entries.set(id, { recording, resource });
  }

  function startOperation(label: () => string, api?: string): OpenOperation | undefined {
    if (!isOpen(owner())) return undefined;
    wrappedApi = api;
    const { recording, resource } = entries.get(new AsyncResource(OPERATION).asyncId()) ?? {};
    if (
      recording === undefined ||
      resource === undefined ||
      isSentByPool(resource, recording, (id) => entries.get(id)?.resource)
    )
      return undefined;
    resource.operation = label();
    return {
      connected(): void {
        if (isOpen(recording)) resource.queued ??= timeIn(recording) - resource.init;
      },
      end(): void {
        if (isOpen(recording)) resource.settled ??= timeIn(recording);
      },
    };
  }

  const hooks = createHooks(
    {
      init,
      before(id, native): void {
        const entry = entries.get(id);
        callbacks.enter(id, native, entry?.recording, entry?.resource);
      },
      after: callbacks.leave,
      resolve(id): void {
        const entry = entries.get(id);
        if (entry?.resource !== undefined) entry.resource.settled = timeIn(entry.recording);
      },
    },
    fail,
  );

  function fail(error: unknown): void {
    broken = true;
    for (const recording of recordings.keys()) discard(recording);
    reportOnce('The tracer failed, and has stopped. The application is not affected.', error);
  }

  function safely(action: (recording: Recording) => void, recording: Recording): void {
    try {
      if (isOpen(recording)) action(recording);
    } catch (error) {
      fail(error);
    }
  }

  function discard(recording: Recording): void {
    const state = recordings.get(recording);
    if (state === undefined) return;
    recordings.delete(recording);
    clearTimeout(state.timer);
    for (const id of state.ids) entries.delete(id);
    total -= recording.size;
    emptyRecording(recording);
    if (recordings.size > 0) return;
    hooks.disable();
    callbacks.clear();
    forgetOuterFrames();
  }

  function noteKeys(recording: Recording): void {
    if (options.keys.length > 0) recording.keys = recording.scope && readKeys(recording.scope, options.keys);
  }

  function finish(recording: Recording): void {
    if (recording.ending === undefined) noteKeys(recording);
    callbacks.endOpenRuns();
    const trace = toTrace(recording, skipped);
    skipped = 0;
    discard(recording);
    onTrace(trace);
  }

  function later(recording: Recording, delay: number, action: (recording: Recording) => void): void {
    const state = recordings.get(recording)!;
    clearTimeout(state.timer);
    state.timer = withHooksMuted(() => setTimeout(safely, delay, action, recording).unref());
  }

  function finishWhenIdle(recording: Recording): void {
    const lingered = timeIn(recording) - recording.ending!.duration;
    if (lingered < linger && (expectsMore(recording, linger) || options.hasPendingMarks?.()))
      later(recording, LINGER_POLL_MS, finishWhenIdle);
    else finish(recording);
  }

  return {
    isOpen,
    discard,
    hasBlockSince: delays.hasBlockSince,
    open(kind, subject, connection): Recording | undefined {
      if (broken) return undefined;
      if (recordings.size >= maxTraces) {
        skipped++;
        return undefined;
      }
      if (recordings.size === 0) hooks.enable();
      operations.start();
      const recording = newRecording(kind, subject);
      if (connection !== undefined) recording.delayedBy = delays.find(recording, connection);
      recordings.set(recording, { ids: [], timer: undefined });
      if (kind === 'program') return recording;
      callbacks.within(recording);
      later(recording, maxAge, finish);
      return recording;
    },
    resume(recording): void {
      if (isOpen(recording)) callbacks.within(recording);
    },
    end(recording, ending): void {
      if (!isOpen(recording) || recording.ending !== undefined) return;
      recording.ending = { duration: timeIn(recording), ...ending };
      noteKeys(recording);
      // Not now: the callback that ends it is still running, and the application should not wait for the trace.
      withHooksMuted(() => setImmediate(safely, finishWhenIdle, recording));
    },
    flush(): void {
      for (const recording of recordings.keys()) safely(finish, recording);
      operations.stop();
    },
  };
}
