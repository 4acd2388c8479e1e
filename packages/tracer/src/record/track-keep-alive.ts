import { executionAsyncResource } from 'node:async_hooks';
import { performance } from 'node:perf_hooks';
import { inspect } from 'node:util';
import { reportOnce, RUNTIME } from '@throughline/core/internal';
import {
  createHooks,
  mayCallBack,
  isUnrefTimer,
  findNative,
  sourceLine,
  type Frame,
  type NativeResource,
} from '@throughline/probe';
import { resourceType } from '@throughline/probe/model';
import { ASYNC_CALL, AWAIT, isScheduler } from '../model/call-names';
import { mergeCauses, type KeepAliveCause } from '../model/keep-alive';
import { resourceLabel } from '../model/label';
import { traceTitle } from '../model/tree';
import { IMPORT } from './api-name';
import { findCreator, type Creator } from './creator';
import type { Recording } from './recording';

/** A flood of promises and ticks is not worth a stack for each. */
const STACKS_PER_SECOND = 10_000;
const FIRST_PRUNE = 1000;

interface Candidate {
  readonly type: string;
  readonly label: string;
  readonly serves: boolean;
  readonly frame: Frame | undefined;
  readonly recording: Recording | undefined;
  /** A promise that can never settle would be collected, and it is the very one to report. */
  readonly held: { deref(): object | undefined };
}

/** Which promises say why a program is not done. Deno's operations are promises, and have no hooks of their own. */
function waitLabel({ frame, name, topLevel }: Creator): string | undefined {
  if (frame === undefined || name === ASYNC_CALL) return undefined;
  if (name === AWAIT) return topLevel ? 'top-level await' : undefined;
  if (name === IMPORT) return 'dynamic import()';
  return RUNTIME === 'deno' && !/^set|promise(?!s)|^throughline/i.test(name) ? name : undefined;
}

/** A handle is known by its type, and a timer or a job by the call that made it. */
function nativeLabel(type: string, { name }: Creator, native: NativeResource): string {
  const { label, phase, oneShot } = resourceType(type);
  if (type === 'Timeout' && !isScheduler({ name })) return `timer of ${name}`;
  return phase || oneShot || label === undefined
    ? resourceLabel({ name, delay: native._idleTimeout })
    : label;
}

function isWaiting(id: number, { type, held }: Candidate): boolean {
  const resource = held.deref();
  if (resource === undefined) return false;
  if (type !== 'PROMISE') return mayCallBack(id, type, resource, false) && !isUnrefTimer(type, resource);
  // The resolve hook fires too early for a promise that is resolved with another.
  return /^Promise \{\s*<pending>/.test(inspect(resource, { depth: 0, customInspect: false }));
}

function rateLimit(perSecond: number): () => boolean {
  let second = 0;
  let spent = 0;
  return () => {
    const now = Math.floor(performance.now() / 1000);
    if (now !== second) [second, spent] = [now, 0];
    return ++spent <= perSecond;
  };
}

/** Follows everything that can keep this thread alive. Returns the function that lists what does now. */
export function trackKeepAlive(owner: () => Recording | undefined): (only?: 'promises') => KeepAliveCause[] {
  const candidates = new Map<number, Candidate>();
  /** A socket is often opened several callbacks after the user's call, so that call's line is handed down. */
  const origins = new WeakMap<object, Frame>();
  const mayCapture = rateLimit(STACKS_PER_SECOND);
  let pruneAt = FIRST_PRUNE;

  function add(id: number, candidate: Candidate): void {
    if (candidates.size >= pruneAt) {
      // A handle that is only unref'd is kept, since it may hold the loop again.
      for (const [old, earlier] of candidates) {
        if (earlier.type === 'PROMISE' ? !isWaiting(old, earlier) : !earlier.held.deref())
          candidates.delete(old);
      }
      pruneAt = Math.max(FIRST_PRUNE, 2 * candidates.size);
    }
    candidates.set(id, candidate);
  }

  function init(id: number, type: string, trigger: number, resource: NativeResource, hook: Function): void {
    const native = findNative(type, resource);
    if (native === undefined && !((type === 'PROMISE' || type === 'TickObject') && mayCapture())) return;
    const creator = findCreator(id, type, trigger, resource, hook);
    const frame = creator.frame ?? origins.get(executionAsyncResource()) ?? candidates.get(trigger)?.frame;
    if (frame !== undefined) origins.set(resource, frame);
    const recording = owner();
    if (native !== undefined) {
      const serves = resourceType(type).listens ?? false;
      const label = nativeLabel(type, creator, native);
      return add(id, { type, label, serves, frame, recording, held: new WeakRef(native) });
    }
    const label = type === 'PROMISE' ? waitLabel(creator) : undefined;
    if (label !== undefined)
      add(id, {
        type,
        label,
        serves: creator.name === 'Deno.serve',
        frame,
        recording,
        held: { deref: () => resource },
      });
  }

  function before(id: number): void {
    const type = candidates.get(id)?.type;
    if (type !== undefined && (type === 'Immediate' || resourceType(type).oneShot)) candidates.delete(id);
  }

  const hooks = createHooks({ init, before }, (error) => {
    hooks.disable();
    reportOnce('The list of what keeps the program alive failed. The application is not affected.', error);
  });
  hooks.enable();

  return (only) =>
    mergeCauses(
      [...candidates]
        .filter(([id, candidate]) => (!only || candidate.type === 'PROMISE') && isWaiting(id, candidate))
        .map(([, { type, label, serves, frame, recording }]) => ({
          label,
          serves,
          file: frame?.file ?? null,
          line: frame?.line ?? null,
          source: frame && sourceLine(frame.file, frame.line),
          request:
            recording?.kind === 'program' || recording === undefined
              ? undefined
              : { id: recording.subject.id, name: traceTitle(recording.subject) },
          // One call makes several promises.
          count: type === 'PROMISE' ? 0 : 1,
        })),
    );
}
