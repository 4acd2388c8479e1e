import { AsyncLocalStorage } from 'node:async_hooks';
import { relative } from 'node:path';
import { threadId } from 'node:worker_threads';
import { observeScopes, storage, type Context, type Origin } from '@throughline/core/internal';
import { isUserFile } from '@throughline/probe';
import type { Trace } from '../model/trace-file';
import { createBlockMarker } from './block-marks';
import { followServers, type ServedRequest } from './follow-servers';
import { DEFAULT_LIMITS } from './limits';
import { createRecorder, type Recorder } from './recorder';
import { toEnding, type Ending, type Recording, type Subject } from './recording';

/** Work that outlives a response is waited for this long, so that the tree can show when it ran. */
const LINGER_MS = 1000;
const MAX_TRACES = 10_000;
const MAX_HELD = 1_000_000;

export interface ProgramTracer {
  /** The recording that the running code belongs to, even if it is complete. */
  owner(): Recording | undefined;
  /** Hands over whatever is still open. */
  finish(ending: Ending | undefined): void;
}

/** npm, tsx and the like are Node programs too, and run none of the user's code. */
function isUsersProgram({ resources }: Trace): boolean {
  const [, script] = process.argv;
  return resources.length > 0 || (threadId === 0 && (script === undefined || isUserFile(script)));
}

/** Traces every request and job of this thread or, while there has been none, the program as a whole. */
export function traceProgram(keys: readonly string[], onTrace: (trace: Trace) => void): ProgramTracer {
  const served = new AsyncLocalStorage<ServedRequest>();
  const byContext = new WeakMap<Context, Recording | undefined>();

  const blocks = createBlockMarker((time) => recorder.hasBlockSince(time));

  function owner(): Recording | undefined {
    const root = storage.getStore()?.root;
    if (root?.httpMethod !== undefined) return byContext.get(root);
    const request = served.getStore()?.recording;
    // A server that was started inside a job has that job's context in every request.
    return recorder.isOpen(request) ? request : (byContext.get(root!) ?? request ?? program);
  }

  const recorder: Recorder = createRecorder({
    ...DEFAULT_LIMITS,
    maxTraces: MAX_TRACES,
    maxHeld: MAX_HELD,
    linger: LINGER_MS,
    hasPendingMarks: blocks.isPending,
    keys,
    owner,
    onTrace(trace): void {
      blocks.mark(trace);
      if (trace.kind !== 'program' || isUsersProgram(trace)) onTrace(trace);
    },
  });
  const program = recorder.open('program', {
    id: threadId === 0 ? `${process.pid}` : `${process.pid}.${threadId}`,
    // A worker learns its script only after its preloads have run.
    get name(): string {
      return relative(process.cwd(), process.argv[1] ?? 'node');
    },
  })!;

  function open(kind: Trace['kind'], subject: Subject, connection?: object): Recording | undefined {
    const recording = recorder.open(kind, subject, connection);
    recorder.discard(program);
    return recording;
  }

  const byRequest = followServers(
    recorder,
    served,
    (subject, connection) => open('request', subject, connection),
    blocks.start,
  );

  function recordingFor(context: Context, origin: Origin): Recording | undefined {
    const around = served.getStore();
    // A run() in a request that has no context of ours is a part of that request.
    if (origin.kind !== 'request')
      return recorder.isOpen(around?.recording) ? undefined : open('job', context);
    // A fetch-style handler gets a Request that an adapter made from the server's.
    const request = 'socket' in origin.request ? byRequest.get(origin.request) : around;
    if (request === undefined || request.adopted) return open('request', context);
    request.adopted = true;
    if (request.recording !== undefined) request.recording.subject = context;
    return request.recording;
  }

  observeScopes({
    start(context, origin): void {
      if (context.root !== context) return;
      const recording = recordingFor(context, origin);
      if (recording !== undefined) recording.scope = context;
      byContext.set(context, recording);
    },
    end(context, outcome): void {
      const recording = byContext.get(context);
      if (recording !== undefined) recorder.end(recording, toEnding(outcome));
    },
  });

  return {
    owner,
    finish(ending): void {
      if (ending !== undefined) recorder.end(program, ending);
      blocks.stop();
      recorder.flush();
    },
  };
}
