// How much of a block its samples show to be the user's work. A framework's first request is slow by itself, and one
// sample of it may well land in the user's code.
import { STACK_DEPTH, type DetectedBlock } from '@throughline/loop/internal';
import { isBundlerLoader, isWrittenByUser, resolveSite, type Site } from '@throughline/probe';

/** `own` is the user's code and what it called, and `hook` is our code that it called. */
type Work = 'own' | 'hook' | 'other' | 'unknown';

const NODE_LOADER = /^node:internal\/(?:bootstrap\/realm|modules\/)/;
/** A tight loop of the user's is mostly seen in the checker's hooks, but so is any code that runs for the first time. */
const HOOK_WEIGHT = 0.5;

export function isNodeLoader({ file }: Site): boolean {
  return NODE_LOADER.test(file);
}

function classifySample(sites: readonly Site[]): Work {
  const frames = sites.map(resolveSite);
  const written = sites.findIndex(isWrittenByUser);
  const called = written === -1 ? frames : frames.slice(0, written);
  // A bundler's loader is on top only as the getter of an export. Lower down, it is starting a module.
  if (called.some(isNodeLoader) || frames.slice(1).some(({ file }) => isBundlerLoader(file))) return 'other';
  if (written !== -1)
    return called.find(({ kind }) => kind !== 'runtime')?.kind === 'throughline' ? 'hook' : 'own';
  const isCutShort = sites.length >= STACK_DEPTH && !sites.at(-1)!.awaiting;
  return !isCutShort && frames.some(({ kind }) => kind === 'library' || kind === 'user')
    ? 'other'
    : 'unknown';
}

/** From 0 to 1. */
export function measureOwnShare({ kind, stacks }: Pick<DetectedBlock, 'kind' | 'stacks'>): number {
  const samples = stacks.map(classifySample);
  const count = (work: Work): number => samples.filter((each) => each === work).length;
  // A native call has one sample, which is taken as it returns.
  if (kind === 'native') return count('other') === 0 ? 1 : 0;
  // One sample proves nothing.
  const own = count('own') + count('hook') * HOOK_WEIGHT - 1;
  return own <= 0 ? 0 : own / (samples.length - count('unknown') - 1);
}
