import { isUserFile, resolveSite, toSite, type Frame } from '@throughline/probe';

const MAX_FILES = 5000;

/** A position in the user's code. */
export interface Place {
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

/** One position is one object, so that it is source-mapped once. */
export function userPlaceOf(callSite: NodeJS.CallSite): Place | undefined {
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
