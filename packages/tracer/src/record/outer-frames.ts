// The frames beyond the user's nearest one, in the stack that was read last. They say what a call was made inside.
import { captureCallSites, type Frame } from '@throughline/probe';
import { findUserSite } from './user-site';

/** A function that is not among this many outer frames is taken to have returned. */
const ENOUGH_FRAMES = 4;

/** This many frames past the usual ones mostly reach from a resource out to the `new Promise` around it. */
export const EXECUTOR_FRAMES = 4;

let frames: NodeJS.CallSite[] = [];
let nearest = 0;
let isCut = false;

export function keepOuterFrames(callSites: NodeJS.CallSite[], userFrame: number, limit: number): void {
  frames = callSites;
  nearest = userFrame;
  isCut = callSites.length === limit;
}

/** Call sites hold their frames' receivers, so they must not outlast tracing. */
export function forgetOuterFrames(): void {
  frames = [];
}

function seesEnough(): boolean {
  return !isCut || frames.length - nearest > ENOUGH_FRAMES;
}

/** Whether the user's function `fn` is known not to be among the outer frames. */
export function hasReturned(fn: string): boolean {
  for (let at = nearest + 1; at < frames.length && !frames[at]!.isAsync(); at++) {
    if (findUserSite(frames[at]!)?.fn === fn) return false;
  }
  return seesEnough();
}

/** The user's `new Promise` whose executor is running, if one is. */
export function findExecutor(hook: Function): Frame | undefined {
  for (let at = nearest + 1; at < frames.length - 1; at++) {
    if (!frames[at]!.isConstructor() || frames[at]!.getFunctionName() !== 'Promise') continue;
    const site = findUserSite(frames[at + 1]!);
    if (site !== undefined) return site.frame;
  }
  if (seesEnough()) return undefined;
  keepOuterFrames(captureCallSites(nearest + 2 * ENOUGH_FRAMES, hook), nearest, Infinity);
  return findExecutor(hook);
}
