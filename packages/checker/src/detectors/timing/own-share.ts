// How much of a block its samples show to be the user's work. A framework's first request is slow by itself, and one
// sample of it may well land in the user's code.
import { STACK_DEPTH } from '@throughline/loop/internal';
import { isBundlerLoader, isWrittenByUser, resolveSite, type Site } from '@throughline/probe';

const NODE_LOADER = /^node:internal\/(?:bootstrap\/realm|modules\/)/;

export function isNodeLoader({ file }: Site): boolean {
  return NODE_LOADER.test(file);
}

/** `undefined` if the stack does not tell, or shows time that `measureWork` takes off already. */
function showsOwnWork(sites: readonly Site[]): boolean | undefined {
  const frames = sites.map(resolveSite);
  const written = sites.findIndex(isWrittenByUser);
  const called = written === -1 ? frames : frames.slice(0, written);
  if (frames[0]?.kind === 'throughline' || called.some(isNodeLoader)) return undefined;
  // A module is starting. The loader is on top only when it is read from, as for an export.
  if (frames.slice(1).some(({ file }) => isBundlerLoader(file))) return false;
  if (written !== -1) return true;
  const isCutShort = sites.length >= STACK_DEPTH;
  return isCutShort || frames.every(({ kind }) => kind === 'runtime') ? undefined : false;
}

/** The share of the stacks that are in the user's code, or in what it called. */
export function measureOwnShare(stacks: ReadonlyArray<readonly Site[]>): number {
  const verdicts = stacks.map(showsOwnWork).filter((verdict) => verdict !== undefined);
  return verdicts.length === 0 ? 1 : verdicts.filter(Boolean).length / verdicts.length;
}
