import { executionAsyncResource } from 'node:async_hooks';
import { timerDelay, isHandleOpen, isTimerPending, type Site } from '@throughline/probe';
import type { Leftover, Place } from '@throughline/rules';
import type { Life } from './life';
import { sleeperOf } from './origin';

export type ResourceKind = Leftover['kind'] | 'timer' | 'immediate' | 'promise' | 'signal' | 'bound function';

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

/** A timer that is set for longer than this is taken to hold its request, not to be its work. */
export const LONG_TIMER_MS = 10_000;
/** How many of one request's promises, ticks and snapshots get a stack. */
export const DETAILS_PER_LIFE = 500;

/** The timer or handle that each piece of running code goes back to. */
const sources = new WeakMap<object, Resource>();

export function runningSource(): Resource | undefined {
  return sources.get(executionAsyncResource());
}

export function inheritSource(queued: object): void {
  const source = runningSource();
  if (source !== undefined) sources.set(queued, source);
}

export function isTimer({ kind }: Resource): boolean {
  return kind === 'timer' || kind === 'repeating timer' || kind === 'immediate';
}

export function isOneOff({ kind }: Resource): boolean {
  return kind === 'timer' || kind === 'immediate';
}

export function isPassive({ kind }: Resource): boolean {
  return kind === 'promise' || kind === 'signal' || kind === 'bound function';
}

export function isAtWork(resource: Resource): boolean {
  return (
    !isPassive(resource) && (isTimer(resource) ? isTimerPending : isHandleOpen)(resource.reference.deref())
  );
}

export function isRunning({ reference }: Resource): boolean {
  return reference.deref() === executionAsyncResource();
}

function sweep(life: Life): void {
  life.resources = life.resources.filter(
    (resource, index) => index < DETAILS_PER_LIFE || resource.untiedReads > 0 || isAtWork(resource),
  );
  life.sweepAt = Math.max(life.sweepAt, life.resources.length * 2);
}

/** Nothing for a library's timer: they set one after another for their own upkeep. */
function lineOf({ kind, sites }: Resource): string | undefined {
  const origin = kind === 'timer' ? sleeperOf(sites) : undefined;
  return origin?.maker === 'user' ? `${origin.line}:${origin.file}` : undefined;
}

/** A timer that sets itself again is a repeating one. The newest takes the place of the one before. */
function continueRounds(life: Life, timer: Resource): void {
  const line = (timer.lateLine = lineOf(timer));
  if (line === undefined) return;
  const at = life.resources.findLastIndex(
    (other) => other.lateLine === line || (isRunning(other) && lineOf(other) === line),
  );
  const before = life.resources[at];
  if (before === undefined || (isAtWork(before) && !isRunning(before))) return;
  timer.round = before.round + 1;
  timer.lateReads = before.lateReads;
  timer.lastReadAt = before.lastReadAt;
  life.resources.splice(at, 1);
}

export function track(life: Life, kind: ResourceKind, object: object, sites: readonly Site[]): void {
  const resource: Resource = {
    kind,
    reference: new WeakRef(object),
    sites,
    near: life.waits.values().next().value ?? life.lastPlace,
    delay: kind === 'timer' ? timerDelay(object) : 0,
    lateLine: undefined,
    round: 0,
    stoppedByOwner: false,
    lateReads: 0,
    untiedReads: 0,
    lastReadAt: 0,
  };
  if (life.resources.length >= life.sweepAt) sweep(life);
  if (kind === 'timer' && life.endedAt !== undefined) continueRounds(life, resource);
  if (!isOneOff(resource) && !isPassive(resource)) sources.set(object, resource);
  life.resources.push(resource);
}
