import { AsyncResource, createHook, executionAsyncResource } from 'node:async_hooks';
import { reportOnce } from '@throughline/core/internal';
import type { Site } from '@throughline/frames';
import type { Leftover } from '../../diagnose/evidence';
import type { Place } from '../../diagnose/finding';
import { noteQueued } from './chains';
import { timedStack } from './effort';
import type { Life } from './life';
import { delayOf, isOpen, isPending, repeats } from './liveness';
import { marks } from './mark';
import { sleeperOf } from './origin';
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
  /** For a timer that the user's code set after its request had ended: where, and how many it set there before. */
  lateLine: string | undefined;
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

/** A timer that sets itself again is a repeating one. The newest takes the place of the one before. */
function continueRounds(life: Life, timer: Resource): void {
  const origin = sleeperOf(timer.sites);
  // Libraries set timers one after another for their own upkeep.
  if (origin?.maker !== 'user') return;
  timer.lateLine = `${origin.line}:${origin.file}`;
  const at = life.resources.findLastIndex(({ lateLine }) => lateLine === timer.lateLine);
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
      lateLine: undefined,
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

  function classify(life: Life, type: string, object: object): void {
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

  function init(_id: number, type: string, _trigger: number, object: object): void {
    const life = marks.getStore()?.owner?.life;
    try {
      if (life !== undefined) classify(life, type, object);
    } catch (error) {
      // A hook that throws ends the process.
      reportOnce('The check could not record a resource. The application is not affected.', error);
    }
  }

  const hook = createHook({ init }).enable();
  return () => hook.disable();
}
