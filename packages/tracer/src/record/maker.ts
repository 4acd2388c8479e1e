import { captureCallSites, isOwnTrigger, type Frame, type NativeResource } from '@throughline/probe';
import { ASYNC_CALL, AWAIT } from '../model/calls-by-name';
import { apiName, hookFrames, innerName } from './api-name';
import { userPlaceOf, type Place } from './place';

/** The code that is making a resource. */
export interface Maker {
  /** The nearest frame of the user's code. One place in the source is one object. */
  readonly frame: Frame | undefined;
  readonly name: string;
  /** Tells apart the resources of one call, by where inside it they are made. */
  readonly fingerprint: number;
  /** With no frame: the stack goes on past what was read. */
  readonly cutShort: boolean;
  readonly topLevel: boolean;
}

// Stacks are most of the tracer's cost, and each frame adds to it. So look far only for I/O, and for a timer that is
// not found nearby: a promise or a tick that is deep inside a library will be folded anyway.
const NEAR_THEN_FAR: Readonly<Record<string, readonly number[] | undefined>> = {
  PROMISE: [12],
  TickObject: [10],
  Microtask: [12],
  Timeout: [8, 48],
  Immediate: [8, 48],
};
const FAR = [48];
/** Every response makes several of these ticks, and none is worth a row. */
const STREAM_TICKS = new Set<string | undefined>([
  'afterWriteTick',
  'emitCloseNT',
  'emitReadable_',
  'endReadableNT',
  'maybeReadMore_',
  'resume_',
]);

function nameOf(type: string, trigger: number, inner: NodeJS.CallSite[]): string {
  if (type !== 'PROMISE' || inner.length > 0) return apiName(type, inner);
  return isOwnTrigger(trigger) ? ASYNC_CALL : AWAIT;
}

function fingerprintOf(inner: NodeJS.CallSite[]): number {
  const add = (sum: number, site: NodeJS.CallSite): number =>
    (sum * 31 + site.getLineNumber()! * 1000 + site.getColumnNumber()!) | 0;
  return inner.slice(0, 3).reduce(add, inner.length);
}

/** A place makes the same few things again and again, and each is named once. */
const makersAt = new WeakMap<Place, Map<number, Maker>>();

function userMaker(type: string, trigger: number, place: Place, inner: NodeJS.CallSite[]): Maker {
  const fingerprint = fingerprintOf(inner);
  const key = 2 * fingerprint + Number(isOwnTrigger(trigger));
  let makers = makersAt.get(place);
  if (makers === undefined) makersAt.set(place, (makers = new Map()));
  let maker = makers.get(key);
  if (maker === undefined) {
    makers.set(key, (maker = { ...place, name: nameOf(type, trigger, inner), fingerprint, cutShort: false }));
  }
  return maker;
}

function innerMaker(type: string, inner: NodeJS.CallSite[], cutShort: boolean): Maker {
  return { frame: undefined, name: innerName(type, inner), fingerprint: 0, cutShort, topLevel: false };
}

function limitsOf(type: string, native: NativeResource): readonly number[] {
  if (type === 'TickObject' && STREAM_TICKS.has(native.callback?.name)) return [];
  // Node's own timers, such as a socket's, are unref'd from the start.
  if (type === 'Timeout' && native.hasRef?.() === false) return [8];
  return NEAR_THEN_FAR[type] ?? FAR;
}

let latestId = 0;
let latest: Maker | undefined;

/** In `await cache.get()`, V8 gives the await the position of the call. Once that is seen, it needs no stack. */
const awaitOf = new WeakMap<Maker, Maker>();

function remember(id: number, maker: Maker): Maker {
  latestId = id;
  return (latest = maker);
}

/**
 * Call it straight from an init hook: each frame in between makes the stack dearer.
 * However many hooks ask, the stack is read once.
 */
export function makerOf(
  id: number,
  type: string,
  trigger: number,
  native: NativeResource,
  hook: Function,
): Maker {
  if (id === latestId) return latest!;
  const continued = type === 'PROMISE' && trigger === latestId && !isOwnTrigger(trigger) ? latest : undefined;
  // Awaiting a plain value makes a second promise at once.
  const known = continued?.name === AWAIT ? continued : awaitOf.get(continued!);
  if (known !== undefined) return remember(id, known);

  let callSites: NodeJS.CallSite[] = [];
  let start = 0;
  let depth = 0;
  let cutShort = true;
  for (const limit of limitsOf(type, native)) {
    callSites = captureCallSites(limit, hook);
    if (depth === 0) depth = start = hookFrames(callSites);
    // Past an async frame are the functions that await this one. They are not making anything.
    for (; depth < callSites.length && !callSites[depth]!.isAsync(); depth++) {
      const place = userPlaceOf(callSites[depth]!);
      if (place === undefined) continue;
      const maker = userMaker(type, trigger, place, callSites.slice(start, depth));
      if (maker.name === AWAIT && continued?.frame === place.frame) awaitOf.set(continued, maker);
      return remember(id, maker);
    }
    cutShort = depth === limit;
    if (!cutShort) break;
  }
  return remember(id, innerMaker(type, callSites.slice(start, depth), cutShort));
}

/** Pays the cost of first use, the caller's source map included, so that no request is charged for it. */
export function warmUp(): void {
  makerOf(Number.NaN, 'Timeout', 0, {}, warmUp);
}
