import { captureCallSites, isOwnTrigger, type Frame, type NativeResource } from '@throughline/probe';
import { ASYNC_CALL, AWAIT } from '../model/call-names';
import { apiName, hookFrames, innerName } from './api-name';
import { keepOuterFrames } from './outer-frames';
import { findUserSite, readOffset, type UserSite } from './user-site';

/** The code that is making a resource. */
export interface Creator {
  /** The nearest frame of the user's code. One position in the source is one object. */
  readonly frame: Frame | undefined;
  readonly name: string;
  /** Tells apart the resources of one call, by where inside it they are made. */
  readonly fingerprint: number;
  /** No frame was found, but only the top of the stack was read. The resource may belong to the previous call. */
  readonly cutShort: boolean;
  readonly topLevel: boolean;
  /** Identifies the function that the frame is in. */
  readonly fn: string;
}

export const DEEP = 48;
// Stacks are most of the tracer's cost, and each frame adds to it. So search far only for I/O, and for a timer that is
// not found nearby: a promise or a tick that is deep inside a library will be folded anyway.
const STACK_LIMITS: Readonly<Record<string, readonly number[] | undefined>> = {
  PROMISE: [12],
  TickObject: [10],
  Microtask: [12],
  Timeout: [8, DEEP],
  Immediate: [8, DEEP],
};
const IO_STACK_LIMITS = [DEEP];
/** Every response makes several of these ticks, and none is worth a row. */
const STREAM_TICKS = new Set<string | undefined>([
  'afterWriteTick',
  'emitCloseNT',
  'emitReadable_',
  'endReadableNT',
  'maybeReadMore_',
  'resume_',
]);

/** After a write, as in `res.json()` or `console.log()`, this tick is often the only sign that the user's code ran. */
export function isWriteTick(type: string, native: NativeResource): boolean {
  return type === 'TickObject' && native.callback?.name === 'afterWriteTick';
}

function inferName(type: string, trigger: number, inner: NodeJS.CallSite[]): string {
  if (type !== 'PROMISE' || inner.length > 0) return apiName(type, inner);
  return isOwnTrigger(trigger) ? ASYNC_CALL : AWAIT;
}

function hashFrames(inner: NodeJS.CallSite[]): number {
  let hash = inner.length;
  for (const site of inner.slice(0, 3)) hash = (hash * 31 + readOffset(site)) | 0;
  return hash;
}

/** A position makes the same few things again and again, and each is named once. */
const creatorsAt = new WeakMap<UserSite, Map<number, Creator>>();

function userCreator(type: string, trigger: number, userSite: UserSite, inner: NodeJS.CallSite[]): Creator {
  const fingerprint = hashFrames(inner);
  const key = 2 * fingerprint + Number(isOwnTrigger(trigger));
  let creators = creatorsAt.get(userSite);
  if (creators === undefined) creatorsAt.set(userSite, (creators = new Map()));
  let creator = creators.get(key);
  if (creator === undefined) {
    creators.set(
      key,
      (creator = { ...userSite, name: inferName(type, trigger, inner), fingerprint, cutShort: false }),
    );
  }
  return creator;
}

function internalCreator(type: string, inner: NodeJS.CallSite[], cutShort: boolean): Creator {
  return {
    frame: undefined,
    name: innerName(type, inner),
    fingerprint: 0,
    cutShort,
    topLevel: false,
    fn: '',
  };
}

function stackLimits(type: string, native: NativeResource): readonly number[] {
  if (type === 'TickObject' && STREAM_TICKS.has(native.callback?.name)) return [];
  // A timer that is unref'd from the start is mostly Node's own. That of a socket's timeout comes with every response.
  if (type === 'Timeout' && native.hasRef?.() === false)
    return (native._onTimeout as Function | undefined)?.name === 'bound _onTimeout' ? [] : [8];
  return STACK_LIMITS[type] ?? IO_STACK_LIMITS;
}

let latestId = 0;
let latest: Creator | undefined;

/** In `await cache.get()`, V8 gives the await the position of the call. Once that is seen, it needs no stack. */
const awaitAfter = new WeakMap<Creator, Creator>();

function remember(id: number, creator: Creator): Creator {
  latestId = id;
  return (latest = creator);
}

/**
 * Call it straight from an init hook: each frame in between makes the capture slower. However many hooks ask, the stack
 * is read once. `extra` is how many frames to read beyond the usual limit. If it is `DEEP`, a stack is read even for a
 * resource that normally gets none.
 */
export function findCreator(
  id: number,
  type: string,
  trigger: number,
  native: NativeResource,
  hook: Function,
  extra: number = 0,
): Creator {
  if (id === latestId && extra < DEEP) return latest!;
  const continued = type === 'PROMISE' && trigger === latestId && !isOwnTrigger(trigger) ? latest : undefined;
  // Awaiting a plain value makes a second promise at once.
  const known = continued?.name === AWAIT ? continued : awaitAfter.get(continued!);
  if (known !== undefined) return remember(id, known);

  let callSites: NodeJS.CallSite[] = [];
  let start = 0;
  let depth = 0;
  let cutShort = true;
  for (const limit of extra >= DEEP ? [0] : stackLimits(type, native)) {
    callSites = captureCallSites(limit + extra, hook);
    if (depth === 0) depth = start = hookFrames(callSites);
    // Past an async frame are the functions that await this one. They are not making anything.
    for (; depth < callSites.length && !callSites[depth]!.isAsync(); depth++) {
      const userSite = findUserSite(callSites[depth]!);
      if (userSite === undefined) continue;
      const creator = userCreator(type, trigger, userSite, callSites.slice(start, depth));
      if (creator.name === AWAIT && continued?.frame === userSite.frame) awaitAfter.set(continued, creator);
      keepOuterFrames(callSites, depth, limit + extra);
      return remember(id, creator);
    }
    cutShort = depth === limit + extra && depth < DEEP;
    if (!cutShort) break;
  }
  return remember(id, internalCreator(type, callSites.slice(start, depth), cutShort));
}

/** Pays the cost of first use, the caller's source map included, so that no request is charged for it. */
export function warmUp(): void {
  findCreator(Number.NaN, 'Timeout', 0, {}, warmUp);
}
