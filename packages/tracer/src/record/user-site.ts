import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { RUNTIME } from '@throughline/core/internal';
import {
  adoptCompiledMaps,
  withHooksMuted,
  isUserFile,
  resolveSite,
  toSite,
  type Frame,
} from '@throughline/probe';

const MAX_FILES = 5000;

/** A position in the user's code. */
export interface UserSite {
  readonly frame: Frame;
  readonly topLevel: boolean;
  /** Identifies the function that it is in. */
  readonly fn: string;
}

const sitesByFile = new Map<string, Map<number, UserSite>>();

function createUserSite(callSite: NodeJS.CallSite): UserSite {
  const frame = resolveSite(toSite(callSite));
  // Deno's call sites cannot say where their function starts.
  const start = `${callSite.getEnclosingLineNumber?.()}:${callSite.getEnclosingColumnNumber?.()}`;
  return {
    frame,
    topLevel: start === '1:1' && frame.name === '',
    fn: `${frame.file}:${start} ${frame.name}`,
  };
}

/** A file that Node did not load itself was run by a test runner, or the like. An ES module goes by its URL. */
function isCompiledInMemory(file: string): boolean {
  return RUNTIME === 'node' && !(file in createRequire(process.execPath).cache) && existsSync(file);
}

/** Tells apart the positions in one file. V8 has the offset at hand, and has to search for the line. Deno gives none. */
export function readOffset(callSite: NodeJS.CallSite): number {
  return RUNTIME === 'deno'
    ? callSite.getLineNumber()! + callSite.getColumnNumber()! * 2 ** 24
    : callSite.getPosition();
}

/** One position is one object, so that it is source-mapped once. */
export function findUserSite(callSite: NodeJS.CallSite): UserSite | undefined {
  const file = callSite.getFileName();
  if (!file || file.startsWith('node:') || !isUserFile(file)) return undefined;
  let sites = sitesByFile.get(file);
  if (sites === undefined) {
    if (sitesByFile.size === MAX_FILES) sitesByFile.clear();
    if (isCompiledInMemory(file)) withHooksMuted(adoptCompiledMaps);
    sitesByFile.set(file, (sites = new Map()));
  }
  const key = readOffset(callSite);
  let userSite = sites.get(key);
  if (userSite === undefined) sites.set(key, (userSite = createUserSite(callSite)));
  // A bundle's map may lead into a library.
  return userSite.frame.kind === 'user' ? userSite : undefined;
}
