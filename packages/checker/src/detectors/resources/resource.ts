import { executionAsyncResource } from 'node:async_hooks';
import { isHandleOpen, isTimerPending, type Site } from '@throughline/probe';
import type { Leftover, Place } from '@throughline/rules';
import type { WatchedCall } from '../../tracking/call';

export type ResourceKind = Leftover['kind'] | 'timer' | 'immediate' | 'promise' | 'signal' | 'bound function';

/** Something that a request made, and that may come to outlive it or hold it. */
export interface Resource {
  readonly kind: ResourceKind;
  reference: WeakRef<object>;
  readonly stack: readonly Site[];
  /**
   * The line to report if none of the user's code is in `stack`: the line that led to it, or else its request's latest.
   */
  readonly near: Place | undefined;
  /** It was made by unrelated code that ran in the ended request's context. See `WatchedCall.runsInEndedRequest`. */
  readonly madeInEndedRequest: boolean;
  /** The delay of a one-off timer; otherwise 0. */
  delay: number;
  /** When it was made or, for a library's timer that sets the next, when the latest was. */
  madeAt: number;
  /** For a timer that the user's code set after its request had ended: where, and how many it set there before. */
  lateLine: string | undefined;
  round: number;
  stoppedByOwner: boolean;
  lateReads: number;
  unrelatedReads: number;
  lastReadAt: number;
}

/** What one request has made. */
export interface RequestResources {
  resources: Resource[];
  /** The number of resources at which the finished ones are next dropped. */
  sweepAt: number;
  /** Its promises and closures are recorded too. That costs too much to do for every request. */
  detailed: boolean;
  /** How many of its promises, ticks and snapshots have been given a stack. */
  details: number;
  /** Its calls that made closures. Each survives for as long as any of its closures does. */
  readonly closureMakers: Array<WeakRef<WatchedCall>>;
  /** Its timers that have read the context since it ended, and are still running. */
  lateTimers: Set<Resource> | undefined;
}

export interface ResourceState {
  /** For an async resource, the timer or handle whose callback led to it. */
  readonly sources: WeakMap<object, Resource>;
  /** The timers and handles whose present callback has been counted as a late read. */
  readonly counted: Set<Resource>;
}

/** A timer that is set for longer than this is taken to hold its request, not to be its work. */
export const LONG_TIMER_MS = 10_000;
export const DETAILS_PER_REQUEST = 500;
const DETAILED_ONE_IN = 64;
/** A request that makes one of a function's first calls is recorded in detail. */
const FIRST_CALLS = 20;
const CLOSURE_MAKERS_PER_REQUEST = 100;

export function createResourceState(): ResourceState {
  return { sources: new WeakMap(), counted: new Set() };
}

export function createRequestResources(serial: number): RequestResources {
  const detailed = serial % DETAILED_ONE_IN === 0;
  return { resources: [], sweepAt: 64, detailed, details: 0, closureMakers: [], lateTimers: undefined };
}

export function noteClosureMaker(holdings: RequestResources, call: WatchedCall): void {
  holdings.detailed ||= call.site.callsInRequests < FIRST_CALLS;
  const { detailed, closureMakers } = holdings;
  if (detailed && call.site.closures !== undefined && closureMakers.length < CLOSURE_MAKERS_PER_REQUEST)
    closureMakers.push(new WeakRef(call));
}

export function isOneOff({ kind }: Resource): boolean {
  return kind === 'timer' || kind === 'immediate';
}

export function isTimer(resource: Resource): boolean {
  return isOneOff(resource) || resource.kind === 'repeating timer';
}

/** It can hold a context, but calls nothing back by itself. */
export function isPassive({ kind }: Resource): boolean {
  return kind === 'promise' || kind === 'signal' || kind === 'bound function';
}

/** It may still call back. */
export function isActive(resource: Resource): boolean {
  return (
    !isPassive(resource) && (isTimer(resource) ? isTimerPending : isHandleOpen)(resource.reference.deref())
  );
}

export function isCallingBack({ reference }: Resource): boolean {
  return reference.deref() === executionAsyncResource();
}
