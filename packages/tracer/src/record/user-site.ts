import { isUserFile, resolveSite, toSite, type Frame } from '@throughline/probe';

const MAX_FILES = 5000;

/** A position in the user's code. */
export interface UserSite {
  readonly frame: Frame;
  readonly topLevel: boolean;
}

const sitesByFile = new Map<string, Map<number, UserSite>>();

function createUserSite(callSite: NodeJS.CallSite): UserSite {
  const frame = resolveSite(toSite(callSite));
  // Deno's call sites cannot say where their function starts.
  const startsFile = callSite.getEnclosingLineNumber?.() === 1 && callSite.getEnclosingColumnNumber() === 1;
  return { frame, topLevel: startsFile && frame.name === '' };
}

/** One position is one object, so that it is source-mapped once. */
export function findUserSite(callSite: NodeJS.CallSite): UserSite | undefined {
  const file = callSite.getFileName();
  if (!file || file.startsWith('node:') || !isUserFile(file)) return undefined;
  let sites = sitesByFile.get(file);
  if (sites === undefined) {
    if (sitesByFile.size === MAX_FILES) sitesByFile.clear();
    sitesByFile.set(file, (sites = new Map()));
  }
  const key = callSite.getLineNumber()! + callSite.getColumnNumber()! * 2 ** 24;
  let userSite = sites.get(key);
  if (userSite === undefined) sites.set(key, (userSite = createUserSite(callSite)));
  // A bundle's map may lead into a library.
  return userSite.frame.kind === 'user' ? userSite : undefined;
}
