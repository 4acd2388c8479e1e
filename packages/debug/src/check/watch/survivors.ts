import { inspect } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Scope } from '@throughline/core/internal';
import type { Holder, Survivor } from '../../diagnose/evidence';
import { lifeStartedBy } from './contexts';
import type { Life } from './life';
import type { Token } from './mark';
import { originOf } from './origin';
import { isAtWork, isPassive, isTimer, type Resource } from './resources';
import { holdsObjects, reachableFrom } from './store-values';

/** Work that follows the response may still be under way for this long. */
const SETTLING_MS = 100;
const BINDER = /bind|snapshot|AsyncResource/i;

export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}

function isPendingPromise(object: object): boolean {
  return inspect(object, { depth: 0, customInspect: false }).includes('<pending>');
}

/** From Node 24 a settled promise holds no context, and on some versions a cleared timer holds none. */
function holds(resource: Resource, object: object, token: Token): boolean {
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
  if (origin === undefined || (kind === 'timer' && origin.maker === 'node')) return [];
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

/** Work that is still going on holds its request, and all that it refers to, with every right. */
function isBusy(life: Life, working: readonly Resource[], now: number): boolean {
  const hasTimer = working.some(
    (resource) => isTimer(resource) && !resource.isLong && originOf(resource.sites)?.maker === 'user',
  );
  const pending = (resource: Resource): boolean => {
    const promise = resource.kind === 'promise' ? resource.reference.deref() : undefined;
    return promise !== undefined && isPendingPromise(promise);
  };
  const isSettling =
    now - life.endedAt! < SETTLING_MS && (life.waits.size > 0 || life.resources.some(pending));
  return hasTimer || isSettling || life.abandoned;
}

/** Call it just after `collectGarbage()`. */
export function survivorOf(life: Life, now: number): Survivor[] {
  const token = life.token.deref();
  if (token === undefined || life.endedAt === undefined) return [];
  const working = life.resources.filter(isAtWork);
  if (isBusy(life, working, now)) return [];

  const { context } = token;
  const data = lifeStartedBy(context as object) === undefined ? context : (context as Scope).values;
  // While Node or a pool holds the context, whatever the context holds survives too, and is not to blame.
  const isHeldAnyway = working.some(({ isLong }) => !isLong);
  const inContext = isHeldAnyway ? reachableFrom(data, 5) : new Set<object>();
  const holders = life.resources
    .filter((resource) => !isAtWork(resource) || resource.isLong)
    .flatMap((resource) => holderOf(resource, token, inContext));
  const isExplained = working.length > 0 || life.upgraded;
  const suspects = isExplained
    ? holders.filter(({ kind }) => kind !== 'bound function')
    : [...holders, ...(life.detailed ? closureOf(life) : [])];
  return [{ request: life.id, carriesData: holdsObjects(data), holders: suspects }];
}
