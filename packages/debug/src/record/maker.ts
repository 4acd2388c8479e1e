import { captureCallSites, isUserFile, resolveSite, toSite, type Frame } from '@throughline/frames';
import { ASYNC_CALL, AWAIT } from '../model/resource-kinds';
import { apiName, innerName, isHookFrame } from './api-name';
import { isOwnTrigger } from './hooks';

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
const MAX_PLACES = 10_000;

interface Place {
  readonly frame: Frame;
  readonly topLevel: boolean;
}

const places = new Map<string, Place>();

function placeOf(callSite: NodeJS.CallSite, file: string): Place {
  const key = `${callSite.getLineNumber()}:${callSite.getColumnNumber()}:${file}`;
  let place = places.get(key);
  if (place === undefined) {
    if (places.size === MAX_PLACES) places.clear();
    const frame = resolveSite(toSite(callSite));
    // Deno's call sites cannot say where their function starts.
    const startsFile = callSite.getEnclosingLineNumber?.() === 1 && callSite.getEnclosingColumnNumber() === 1;
    places.set(key, (place = { frame, topLevel: startsFile && frame.name === '' }));
  }
  return place;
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

/** Call it from an init hook. */
export function makerOf(type: string, trigger: number, hook: Function): Maker {
  let callSites: NodeJS.CallSite[] = [];
  let depth = 0;
  let cutShort = false;
  for (const limit of NEAR_THEN_FAR[type] ?? FAR) {
    callSites = captureCallSites(limit, hook);
    for (; depth < callSites.length; depth++) {
      const callSite = callSites[depth]!;
      // Past here are the functions that await this one. They are not making anything.
      if (callSite.isAsync()) break;
      const file = callSite.getFileName();
      if (!file || !isUserFile(file)) continue;
      const { frame, topLevel } = placeOf(callSite, file);
      if (frame.kind !== 'user') continue;
      const inner = withoutHooks(callSites, depth);
      const name = nameOf(type, trigger, inner);
      return { frame, name, fingerprint: fingerprintOf(inner), cutShort: false, topLevel };
    }
    cutShort = depth === limit;
    if (!cutShort) break;
  }
  const name = innerName(type, withoutHooks(callSites, depth));
  return { frame: undefined, name, fingerprint: 0, cutShort, topLevel: false };
}
