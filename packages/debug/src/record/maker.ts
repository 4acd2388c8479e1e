import { captureCallSites, isUserFile, resolveSite, toSite, type Frame } from '@throughline/frames';
import { ASYNC_CALL, AWAIT } from '../model/resource-kinds';
import { apiName, innerName, isHookFrame } from './api-name';
import { isOwnTrigger } from './hooks';
import type { Native } from './liveness';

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

// Stacks are most of the tracer's cost, and each frame adds to it. So look a short way first, and look far only for
// timers and I/O: a promise or a tick that is deep inside a library will be folded anyway.
const NEAR_THEN_FAR: Readonly<Record<string, readonly number[] | undefined>> = {
  PROMISE: [4, 12],
  TickObject: [10],
  Microtask: [6, 12],
  Timeout: [6, 48],
  Immediate: [6, 48],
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
const MAX_FILES = 5000;

interface Place {
  readonly frame: Frame;
  readonly topLevel: boolean;
}

const placesByFile = new Map<string, Map<number, Place>>();

function placeOf(callSite: NodeJS.CallSite): Place {
  const frame = resolveSite(toSite(callSite));
  // Deno's call sites cannot say where their function starts.
  const startsFile = callSite.getEnclosingLineNumber?.() === 1 && callSite.getEnclosingColumnNumber() === 1;
  return { frame, topLevel: startsFile && frame.name === '' };
}

function userPlaceOf(callSite: NodeJS.CallSite): Place | undefined {
  const file = callSite.getFileName();
  if (!file || file.startsWith('node:') || !isUserFile(file)) return undefined;
  let places = placesByFile.get(file);
  if (places === undefined) {
    if (placesByFile.size === MAX_FILES) placesByFile.clear();
    placesByFile.set(file, (places = new Map()));
  }
  const key = callSite.getLineNumber()! + callSite.getColumnNumber()! * 2 ** 24;
  let place = places.get(key);
  if (place === undefined) places.set(key, (place = placeOf(callSite)));
  // A bundle's map may lead into a library.
  return place.frame.kind === 'user' ? place : undefined;
}

function withoutHooks(callSites: NodeJS.CallSite[], end: number): NodeJS.CallSite[] {
  let start = 0;
  while (start < end && isHookFrame(callSites[start]!)) start++;
  return callSites.slice(start, end);
}

function nameOf(type: string, trigger: number, inner: NodeJS.CallSite[]): string {
  if (type !== 'PROMISE' || inner.length > 0) return apiName(type, inner);
  return isOwnTrigger(trigger) ? ASYNC_CALL : AWAIT;
}

function fingerprintOf(inner: NodeJS.CallSite[]): number {
  const add = (sum: number, site: NodeJS.CallSite): number =>
    (sum * 31 + site.getLineNumber()! * 1000 + site.getColumnNumber()!) | 0;
  return inner.slice(0, 3).reduce(add, inner.length);
}

function userMaker(type: string, trigger: number, place: Place, inner: NodeJS.CallSite[]): Maker {
  const { frame, topLevel } = place;
  return {
    frame,
    name: nameOf(type, trigger, inner),
    fingerprint: fingerprintOf(inner),
    cutShort: false,
    topLevel,
  };
}

function innerMaker(type: string, inner: NodeJS.CallSite[], cutShort: boolean): Maker {
  return { frame: undefined, name: innerName(type, inner), fingerprint: 0, cutShort, topLevel: false };
}

function limitsOf(type: string, native: Native): readonly number[] {
  if (type === 'TickObject' && STREAM_TICKS.has(native.callback?.name)) return [];
  // Node's own timers, such as a socket's, are unref'd from the start.
  if (type === 'Timeout' && native.hasRef?.() === false) return [8];
  return NEAR_THEN_FAR[type] ?? FAR;
}

let latestId = 0;
let latest: Maker | undefined;

function remember(id: number, maker: Maker): Maker {
  latestId = id;
  return (latest = maker);
}

/**
 * Call it straight from an init hook: each frame in between makes the stack dearer.
 * However many hooks ask, the stack is read once.
 */
export function makerOf(id: number, type: string, trigger: number, native: Native, hook: Function): Maker {
  // Awaiting a plain value makes a second promise at once.
  const wraps =
    type === 'PROMISE' && trigger === latestId && latest?.name === AWAIT && !isOwnTrigger(trigger);
  if (wraps || id === latestId) return remember(id, latest!);

  let callSites: NodeJS.CallSite[] = [];
  let depth = 0;
  let cutShort = true;
  for (const limit of limitsOf(type, native)) {
    callSites = captureCallSites(limit, hook);
    // Past an async frame are the functions that await this one. They are not making anything.
    for (; depth < callSites.length && !callSites[depth]!.isAsync(); depth++) {
      const place = userPlaceOf(callSites[depth]!);
      if (place !== undefined)
        return remember(id, userMaker(type, trigger, place, withoutHooks(callSites, depth)));
    }
    cutShort = depth === limit;
    if (!cutShort) break;
  }
  return remember(id, innerMaker(type, withoutHooks(callSites, depth), cutShort));
}

/** Pays the cost of first use, the caller's source map included, so that no request is charged for it. */
export function warmUp(): void {
  makerOf(Number.NaN, 'Timeout', 0, {}, warmUp);
}
