import { executionAsyncId, executionAsyncResource } from 'node:async_hooks';
import { isHandleClosing, inferQueuePhase, withHooksMuted } from '@throughline/probe';
import { STALL_MS } from '@throughline/rules';
import { isCatch, isScheduledByUser } from '../model/call-names';
import type { OwnRun, Phase, Resource } from '../model/trace-file';
import type { Made } from './add-resource';
import type { Block } from './delays';
import { noteFinishedTimers, timeIn, type Recording } from './recording';

/** A callback that is running. */
export interface Callback {
  readonly id: number;
  readonly phase: OwnRun['phase'];
  /** Whose time it is, and the parent of what is made in it. */
  readonly recording: Recording | undefined;
  readonly parent: number | null;
  /** The run that ends with it. */
  readonly run: OwnRun | undefined;
  /** It is a run of a trace's own code inside a callback that belongs to something else, such as a socket's. */
  readonly nested: boolean;
  /** Whose callback it is, if that is recorded. */
  readonly resource?: Resource;
  /** The user's code is known to have run in it. */
  isUsers?: boolean;
  made?: Made;
}

export interface CallbackStack {
  /** `resource` is left out for a callback that is in no trace, or that only restores a context. */
  enter(id: number, native: object, recording?: Recording, resource?: Resource): void;
  leave(id: number): void;
  /** The running callback, as a part of `recording`. */
  within(recording: Recording): Callback;
  /** The running callback, if it is already a part of `recording`. */
  running(recording: Recording): Callback | undefined;
  /** Gives each open run an end, for a trace that is taken now. */
  endOpenRuns(): void;
  /** Forgets the running callbacks. Once the hooks are off, nothing would end them. */
  clear(): void;
}

const RESOLVED = Promise.resolve();

/** `hasRoom` counts a run against the recording's limit. */
export function createCallbackStack(
  hasRoom: (recording: Recording) => boolean,
  onBlock: (block: Block) => void,
): CallbackStack {
  const stack: Callback[] = [];

  function popTo(length: number): void {
    while (stack.length > length) {
      const { recording, run, resource } = stack.pop()!;
      if (run === undefined) continue;
      run.after = timeIn(recording!);
      noteFinishedTimers(recording!);
      const duration = run.after - run.before;
      if (duration < STALL_MS || recording!.kind === 'program') continue;
      const { file = null, line = null } = resource ?? {};
      onBlock({ recording: recording!, start: recording!.startedAt + run.before, duration, file, line });
    }
  }

  function startRun(recording: Recording, runs: OwnRun[], phase: OwnRun['phase']): OwnRun | undefined {
    if (!hasRoom(recording)) return undefined;
    const before = timeIn(recording);
    const run = { before, after: before, phase };
    runs.push(run);
    return run;
  }

  /** For a callback that began before the hooks were on, or the top level, which has none. */
  function inferOuterPhase(id: number): OwnRun['phase'] {
    // No `after` hook may come for it. This microtask's `before` ends it, and changes no order.
    withHooksMuted(() => void RESOLVED.then(() => {}));
    return inferQueuePhase(undefined, executionAsyncResource()) ?? (id <= 1 ? 'main' : 'poll');
  }

  function within(recording: Recording): Callback {
    let outer = stack.at(-1);
    if (outer?.recording === recording) return outer;
    const id = outer?.id ?? executionAsyncId();
    const phase = outer?.phase ?? inferOuterPhase(id);
    if (outer?.nested) {
      popTo(stack.length - 1);
      outer = stack.at(-1);
      if (outer?.recording === recording) return outer;
    }
    const run = startRun(recording, recording.runs, phase);
    stack.push({ id, phase, recording, parent: null, run, nested: true });
    return stack.at(-1)!;
  }

  function enter(id: number, native: object, recording?: Recording, resource?: Resource): void {
    const queued = inferQueuePhase(resource?.type, native);
    // A queue runs only on an empty stack.
    if (queued !== undefined) popTo(0);
    const outer = stack.at(-1);
    const inherited = outer?.phase === 'main' ? undefined : outer?.phase;
    const phase: Phase = queued ?? inherited ?? (isHandleClosing(native) ? 'close' : 'poll');
    if (recording !== undefined && resource !== undefined) {
      const run = startRun(recording, resource.runs, phase);
      stack.push({
        id,
        phase,
        recording,
        parent: id,
        run,
        nested: false,
        resource,
        isUsers: isScheduledByUser(resource) && !isCatch(resource),
      });
      return;
    }
    const parent = outer?.parent ?? null;
    stack.push({ id, phase, recording: outer?.recording, parent, run: undefined, nested: false });
    if (recording !== undefined) within(recording);
  }

  return {
    enter,
    within,
    running: (recording) => (stack.at(-1)?.recording === recording ? stack.at(-1) : undefined),
    leave(id): void {
      let index = stack.findLastIndex((callback) => callback.id === id);
      if (index > 0 && stack[index]!.nested && stack[index - 1]!.id === id) index--;
      if (index !== -1) popTo(index);
    },
    clear: () => void stack.splice(0),
    endOpenRuns(): void {
      for (const { recording, run } of stack) if (run !== undefined) run.after = timeIn(recording!);
    },
  };
}
