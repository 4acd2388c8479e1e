import { getEventListeners } from 'node:events';
import { inspect } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

import type { Holder, Survivor } from '@throughline/rules';
import type { CheckerState } from '../../state';
import { apiFor } from '../../tracking/context-record';
import { findReachable, isObject, listValues } from '../../tracking/inspect';
import type { TrackedRequest } from '../../tracking/request';
import type { GcSentinel } from '../../tracking/shadow';
import { findFunctionSite } from '../../tracking/sites';
import { findOrigin, findTimerOrigin } from './origin';
import { isActive, isPassive, isTimer, LONG_TIMER_MS, type Resource } from './resource';

/** Work that follows the response may still be under way for this long. */
const SETTLING_MS = 100;
/** A timer that is shorter than this is a part of the request's work. */
const LINGERING_MS = 2000;
const BINDER = /bind|snapshot|AsyncResource/i;

export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}

function isPendingPromise(object: object): boolean {
  return inspect(object, { depth: 0, customInspect: false }).includes('<pending>');
}

/** False while `fetch` or a library still listens to the signal, since they release it by themselves. */
function isKeptByUser(state: CheckerState, signal: AbortSignal): boolean {
  return (
    !signal.aborted &&
    getEventListeners(signal, 'abort').every(
      (listener) => typeof listener === 'function' && findFunctionSite(state, listener),
    )
  );
}

/** From Node 24 a settled promise holds no context, and on some versions a cleared timer holds none. */
function holds(state: CheckerState, resource: Resource, object: object, sentinel: GcSentinel): boolean {
  if (resource.kind === 'signal') return isKeptByUser(state, object as AbortSignal);
  if (resource.kind === 'promise' && isPendingPromise(object)) return true;
  const stores = Object.getOwnPropertySymbols(object).map((symbol) => Reflect.get(object, symbol));
  return findReachable(stores, 3).has(sentinel);
}

function toHolder(
  state: CheckerState,
  resource: Resource,
  sentinel: GcSentinel,
  inContext: ReadonlySet<object>,
): Holder[] {
  const object = resource.reference.deref();
  const canHold = isPassive(resource) || isTimer(resource);
  if (!canHold || object === undefined || inContext.has(object) || !holds(state, resource, object, sentinel))
    return [];
  const origin = findOrigin(resource.stack);
  const kind = isTimer(resource) ? 'timer' : (resource.kind as Holder['kind']);
  if (origin === undefined || (kind !== 'promise' && origin.creator === 'node')) return [];
  // A test runner goes on in the context in which a test called `done()`, and sets the next test's timer there.
  if (resource.madeInEndedRequest && origin.creator === 'library') return [];
  if (kind === 'bound function' && (origin.creator !== 'user' || !BINDER.test(origin.callee))) return [];
  return [{ file: origin.file, line: origin.line, kind, creator: origin.creator }];
}

/** The closure that keeps the newest surviving call alive: most likely one that is still waiting to be called. */
function findKeptClosure(request: TrackedRequest): Holder[] {
  const maker = request.holdings.closureMakers.map((reference) => reference.deref()).findLast(Boolean);
  const closures = maker?.site.closures ?? [];
  const closure = closures.find((site) => !maker!.closureStats?.has(site)) ?? closures[0];
  // A framework may keep its own store, and no line of the user's is to blame for that.
  const place = closure ?? (request.store?.kind === 'package' ? undefined : request.lastPlace);
  const kind = closure === undefined ? 'unknown' : 'closure';
  return place === undefined ? [] : [{ file: place.file, line: place.line, kind, creator: 'user' }];
}

function isSettling(request: TrackedRequest, now: number): boolean {
  const isPending = ({ kind, reference }: Resource): boolean =>
    kind === 'promise' && isPendingPromise(reference.deref() ?? {});
  return (
    now - request.endedAt! < SETTLING_MS &&
    (request.waits.size > 0 || request.holdings.resources.some(isPending))
  );
}

/** A timer of the user's that will fire before long holds all that it refers to, so nothing else can be blamed. */
function findShortTimers(active: readonly Resource[]): Holder[] | undefined {
  const timers = active.flatMap((resource) => {
    const origin =
      isTimer(resource) && resource.delay <= LONG_TIMER_MS ? findTimerOrigin(resource.stack) : undefined;
    return origin?.creator === 'user' ? [{ ...origin, delay: resource.delay }] : [];
  });
  if (timers.length === 0) return undefined;
  return timers
    .filter(({ delay }) => delay >= LINGERING_MS)
    .map(({ file, line }) => ({ file, line, kind: 'short timer', creator: 'user' }));
}

function findHolders(
  state: CheckerState,
  request: TrackedRequest,
  sentinel: GcSentinel,
  data: unknown,
): Holder[] {
  const active = request.holdings.resources.filter(isActive);
  const timers = findShortTimers(active);
  if (timers !== undefined) return timers;

  // While Node or a pool holds the context, whatever the context holds survives too, and is not to blame.
  const others = new Set(active.filter(({ delay }) => delay <= LONG_TIMER_MS));
  const inContext = others.size > 0 ? findReachable(data, 5) : new Set<object>();
  const holders = request.holdings.resources.flatMap((resource) =>
    others.has(resource) ? [] : toHolder(state, resource, sentinel, inContext),
  );
  // The timer behind the Date header holds one request at a time, which cannot add up to a finding.
  const isExplained = active.some(
    (resource) => !resource.stack.some(({ file }) => file === 'node:internal/http'),
  );
  if (!isExplained && !request.upgraded)
    return [...holders, ...(request.holdings.detailed ? findKeptClosure(request) : [])];

  // A pool's connection keeps the callback or promise of the call that opened it, and a WebSocket keeps its listeners.
  const isConnected = active.some(({ kind }) => kind === 'connection');
  return holders.filter(
    ({ kind, creator }) =>
      kind !== 'bound function' && !(isConnected && (creator === 'library' || kind === 'promise')),
  );
}

/** Call it just after `collectGarbage()`. */
export function findSurvivor(state: CheckerState, request: TrackedRequest, now: number): Survivor[] {
  const sentinel = request.sentinel?.deref();
  if (
    sentinel === undefined ||
    request.endedAt === undefined ||
    request.abandoned ||
    isSettling(request, now)
  )
    return [];
  const data = sentinel.store.unpack(sentinel.value);
  return [
    {
      request: request.id,
      api: apiFor(sentinel.store),
      holdsObjects: listValues(data).some(isObject),
      holders: findHolders(state, request, sentinel, data),
    },
  ];
}
