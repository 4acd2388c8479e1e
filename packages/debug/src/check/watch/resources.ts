import { AsyncResource, createHook, executionAsyncResource } from 'node:async_hooks';
import type { Site } from '@throughline/frames';
import type { Leftover } from '../../diagnose/evidence';
import type { Place } from '../../diagnose/finding';
import { noteQueued } from './chains';
import { timedStack } from './effort';
import type { Life } from './life';
import { delayOf, isOpen, isPending, repeats } from './liveness';
import { marks } from './mark';
import { running } from './running';

export type ResourceKind = Leftover['kind'] | 'timer' | 'promise' | 'bound function';

/** Something that a request made, and that may come to outlive it or hold it. */
export interface Resource {
  readonly kind: ResourceKind;
  readonly reference: WeakRef<object>;
  readonly sites: readonly Site[];
  /** Where its request last was, for a resource that a library made with none of the user's code on the stack. */
  readonly near: Place | undefined;
  /** A one-off timer's; otherwise 0. */
  readonly delay: number;
  /** It was made after its request had ended. */
  readonly isLate: boolean;
  /** For a late timer: how many late timers the same code made before it. */
  round: number;
  stoppedByOwner: boolean;
  lateReads: number;
  untiedReads: number;
  lastReadAt: number;
}

const HANDLES: Readonly<Record<string, Leftover['kind']>> = {
  TCPWRAP: 'connection',
  TLSWRAP: 'connection',
  PIPEWRAP: 'connection',
  UDPWRAP: 'connection',
  HTTP2SESSION: 'connection',
  WORKER: 'worker',
  MESSAGEPORT: 'worker',
  PROCESSWRAP: 'child process',
  FSEVENTWRAP: 'file watcher',
  STATWATCHER: 'file watcher',
};
/** A timer that is set for longer than this is taken to hold its request, not to be its work. */
export const LONG_TIMER_MS = 10_000;
const STACK_DEPTH = 20;
const PROMISE_STACK_DEPTH = 12;
/** Past this many resources, no more of a request's promises are recorded. */
const DETAILS_PER_LIFE = 500;

/** The timer or handle that each piece of running code goes back to. */
const sources = new WeakMap<object, Resource>();

export function runningSource(): Resource | undefined {
  return sources.get(executionAsyncResource());
}

export function isTimer({ kind }: Resource): boolean {
  return kind === 'timer' || kind === 'repeating timer';
}

export function isPassive({ kind }: Resource): boolean {
  return kind === 'promise' || kind === 'bound function';
}

export function isAtWork(resource: Resource): boolean {
  return !isPassive(resource) && (isTimer(resource) ? isPending : isOpen)(resource.reference.deref());
}

function sweep(life: Life): void {
  life.resources = life.resources.filter(
    (resource, index) => index < DETAILS_PER_LIFE || resource.untiedReads > 0 || isAtWork(resource),
  );
  life.sweepAt = Math.max(life.sweepAt, life.resources.length * 2);
}

function sameSites(a: readonly Site[], b: readonly Site[]): boolean {
  const inCommon = Math.min(a.length, b.length, 4);
  return a.slice(0, inCommon).every(({ file, line, column }, at) => {
    const other = b[at]!;
    return file === other.file && line === other.line && column === other.column;
  });
}

/** A timer that sets itself again is a repeating one. The newest takes the place of the one before. */
function continueRounds(life: Life, timer: Resource): void {
  const at = life.resources.findLastIndex(
    (other) => other.isLate && other.kind === 'timer' && sameSites(other.sites, timer.sites),
  );
  const before = life.resources[at];
  const isRunning = before !== undefined && before.reference.deref() === executionAsyncResource();
  if (before === undefined || (isAtWork(before) && !isRunning)) return;
  timer.round = before.round + 1;
  timer.lateReads = before.lateReads;
  timer.lastReadAt = before.lastReadAt;
  life.resources.splice(at, 1);
}

/** Starts recording what requests make. With `inDetail`, that includes every promise of every request. */
export function watchResources(inDetail: boolean): () => void {
  function track(life: Life, kind: ResourceKind, object: object): void {
    const isLate = life.endedAt !== undefined;
    const delay = kind === 'timer' ? delayOf(object) : 0;
    const isLong = delay > LONG_TIMER_MS && running.call !== undefined;
    const wantsStack = kind !== 'timer' || isLate || isLong || life.detailed || inDetail;
    const resource: Resource = {
      kind,
      reference: new WeakRef(object),
      sites: wantsStack ? timedStack(kind === 'promise' ? PROMISE_STACK_DEPTH : STACK_DEPTH, init) : [],
      near: life.waits.values().next().value ?? life.lastPlace,
      delay,
      isLate,
      round: 0,
      stoppedByOwner: false,
      lateReads: 0,
      untiedReads: 0,
      lastReadAt: 0,
    };
    if (life.resources.length >= life.sweepAt) sweep(life);
    if (kind === 'timer' && isLate) continueRounds(life, resource);
    if (kind !== 'timer' && !isPassive(resource)) sources.set(object, resource);
    life.resources.push(resource);
  }

  function init(_id: number, type: string, _trigger: number, object: object): void {
    const life = marks.getStore()?.owner?.life;
    if (life === undefined) return;
    if (type === 'Timeout') return track(life, repeats(object) ? 'repeating timer' : 'timer', object);
    const isQueued = type === 'PROMISE' || type === 'TickObject' || type === 'Microtask';
    if (isQueued) {
      noteQueued(life, init);
      const source = life.endedAt === undefined || running.use?.usesRequest ? undefined : runningSource();
      if (source !== undefined) sources.set(object, source);
    } else if (Object.hasOwn(HANDLES, type)) return track(life, HANDLES[type]!, object);

    const wanted = inDetail || (life.detailed && running.call !== undefined && !running.isOrphan);
    if (!wanted || life.resources.length >= DETAILS_PER_LIFE) return;
    if (type === 'PROMISE') track(life, 'promise', object);
    else if (!isQueued && object instanceof AsyncResource) track(life, 'bound function', object);
  }

  const hook = createHook({ init }).enable();
  return () => hook.disable();
}
