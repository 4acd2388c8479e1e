import { getEventListeners } from 'node:events';
import { inspect } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Scope } from '@throughline/core/internal';
import type { Holder, Survivor } from '@throughline/rules';
import { lifeStartedBy } from './contexts';
import { pointOf } from './files';
import type { Life } from './life';
import type { Token } from './mark';
import { originOf, sleeperOf } from './origin';
import { isAtWork, isPassive, isTimer, LONG_TIMER_MS, type Resource } from './resources';
import { holdsObjects, reachableFrom } from './store-values';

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

/** One that `fetch` or a library still listens to is let go of in their own time. */
function isKeptByUser(signal: AbortSignal): boolean {
  return (
    !signal.aborted &&
    getEventListeners(signal, 'abort').every(
      (listener) => typeof listener === 'function' && pointOf(listener),
    )
  );
}

/** From Node 24 a settled promise holds no context, and on some versions a cleared timer holds none. */
function holds(resource: Resource, object: object, token: Token): boolean {
  if (resource.kind === 'signal') return isKeptByUser(object as AbortSignal);
  if (resource.kind === 'promise' && isPendingPromise(object)) return true;
  const stores = Object.getOwnPropertySymbols(object).map((symbol) => Reflect.get(object, symbol));
  return reachableFrom(stores, 3).has(token);
}

function holderOf(resource: Resource, token: Token, inContext: ReadonlySet<object>): Holder[] {
  const object = resource.reference.deref();
  const canHold = isPassive(resource) || isTimer(resource);
  if (!canHold || object === undefined || inContext.has(object) || !holds(resource, object, token)) return [];
  const origin = originOf(resource.sites);
  const kind = isTimer(resource) ? 'timer' : (resource.kind as Holder['kind']);
  if (origin === undefined || (kind !== 'promise' && origin.maker === 'node')) return [];
  if (kind === 'bound function' && (origin.maker !== 'user' || !BINDER.test(origin.through))) return [];
  return [{ file: origin.file, line: origin.line, kind, maker: origin.maker }];
}

/** The closure that keeps the newest surviving call alive: most likely one that is still waiting to be called. */
function closureOf(life: Life): Holder[] {
  const maker = life.closureMakers.map((reference) => reference.deref()).findLast(Boolean);
  const closures = maker?.point.closures ?? [];
  const closure = closures.find((point) => !maker!.hasCalled(point)) ?? closures[0];
  const place = closure ?? life.lastPlace;
  const kind = closure === undefined ? 'unknown' : 'closure';
  return place === undefined ? [] : [{ file: place.file, line: place.line, kind, maker: 'user' }];
}

function isSettling(life: Life, now: number): boolean {
  const isPending = ({ kind, reference }: Resource): boolean =>
    kind === 'promise' && isPendingPromise(reference.deref() ?? {});
  return now - life.endedAt! < SETTLING_MS && (life.waits.size > 0 || life.resources.some(isPending));
}

/** A timer of the user's that will fire before long holds all that it refers to, so nothing else can be blamed. */
function shortTimers(working: readonly Resource[]): Holder[] | undefined {
  const timers = working.flatMap((resource) => {
    const origin =
      isTimer(resource) && resource.delay <= LONG_TIMER_MS ? sleeperOf(resource.sites) : undefined;
    return origin?.maker === 'user' ? [{ ...origin, delay: resource.delay }] : [];
  });
  if (timers.length === 0) return undefined;
  return timers
    .filter(({ delay }) => delay >= LINGERING_MS)
    .map(({ file, line }) => ({ file, line, kind: 'short timer', maker: 'user' }));
}

function holdersOf(life: Life, token: Token, data: unknown): Holder[] {
  const working = life.resources.filter(isAtWork);
  const timers = shortTimers(working);
  if (timers !== undefined) return timers;

  // While Node or a pool holds the context, whatever the context holds survives too, and is not to blame.
  const others = new Set(working.filter(({ delay }) => delay <= LONG_TIMER_MS));
  const inContext = others.size > 0 ? reachableFrom(data, 5) : new Set<object>();
  const holders = life.resources.flatMap((resource) =>
    others.has(resource) ? [] : holderOf(resource, token, inContext),
  );
  // The timer behind the Date header holds one request at a time, which cannot add up to a finding.
  const isExplained = working.some(
    (resource) => !resource.sites.some(({ file }) => file === 'node:internal/http'),
  );
  if (!isExplained && !life.upgraded) return [...holders, ...(life.detailed ? closureOf(life) : [])];

  // A pool's connection keeps the promise of the call that opened it, and a WebSocket keeps its listeners.
  const isConnected = working.some(({ kind }) => kind === 'connection');
  return holders.filter(
    ({ kind, maker }) => kind !== 'bound function' && !(isConnected && maker === 'library'),
  );
}

/** Call it just after `collectGarbage()`. */
export function survivorOf(life: Life, now: number): Survivor[] {
  const token = life.token.deref();
  if (token === undefined || life.endedAt === undefined || life.abandoned || isSettling(life, now)) return [];
  const { context } = token;
  const data = lifeStartedBy(context as object) === undefined ? context : (context as Scope).values;
  return [{ request: life.id, carriesData: holdsObjects(data), holders: holdersOf(life, token, data) }];
}
