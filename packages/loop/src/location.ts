import { isWrittenByUser, resolveSite, sourceLine, type Frame, type Site } from '@throughline/probe';

/** Where a block was in the code. */
export interface BlockLocation {
  readonly file: string | undefined;
  readonly line: number | undefined;
  /** Source-mapped, innermost first, without Throughline's own. Empty if no code is to blame. */
  readonly frames: readonly Frame[];
  /** The frame that `file` and `line` belong to, or -1. Those before it are what it called. */
  readonly frameIndex: number;
}

export const NO_LOCATION: BlockLocation = { file: undefined, line: undefined, frames: [], frameIndex: -1 };

const NATIVE_CALL = /\bJSON\.(?:parse|stringify)\b|\.(?:sort|toSorted)\(|Sync\(|\bstructuredClone\(/;
const FUNCTION_START = /\bfunction\b|=>|^(?!if|for|while|switch|catch)(?:async )?\w+\(.*\).*\{$/;
/** A call that is not to a built-in such as `String` or `Date.now`. */
const OTHER_CALL = /(?<![\w$]|\b[A-Z]\w*\.)[a-z_$][\w$]*\(/;
const REQUEUE = /\b(?:await|nextTick|queueMicrotask)\b|\.then\(/;
const LINES_SEARCHED = 10;

function readCode(file: string, line: number): string {
  return (sourceLine(file, line) ?? '').replace(/(?:^|\s)\/\/.*/, '');
}

/** The innermost frame that the user wrote, or else that a compiler added, or else a library's. */
function locateStack(sites: readonly Site[]): BlockLocation {
  const resolved = sites.map(resolveSite);
  const frames = resolved.filter(({ kind }) => kind !== 'throughline');
  const frame =
    resolved[sites.findIndex(isWrittenByUser)] ??
    frames.find(({ kind }) => kind === 'user') ??
    frames.find(({ kind }) => kind === 'library');
  return frame
    ? { file: frame.file, line: frame.line, frames, frameIndex: frames.indexOf(frame) }
    : NO_LOCATION;
}

/** The line that most of the stacks were on. */
export function locateCode(stacks: ReadonlyArray<readonly Site[]>): BlockLocation {
  const tally = new Map<string, { count: number; location: BlockLocation }>();
  for (const sites of stacks) {
    const location = locateStack(sites);
    if (location === NO_LOCATION) continue;
    const key = `${location.file}:${location.line}`;
    tally.set(key, { count: (tally.get(key)?.count ?? 0) + 1, location });
  }
  return [...tally.values()].sort((a, b) => b.count - a.count)[0]?.location ?? NO_LOCATION;
}

/** Samples of a chain mostly catch its function as it is entered. What matters is the line that queues the next call. */
export function locateChain(stacks: ReadonlyArray<readonly Site[]>): BlockLocation {
  const location = locateCode(stacks);
  if (location.file === undefined || location.line === undefined) return location;
  for (let line = location.line; line < location.line + LINES_SEARCHED; line++) {
    const text = readCode(location.file, line);
    if (REQUEUE.test(text)) return { ...location, line };
    if (line > location.line && FUNCTION_START.test(text)) break;
  }
  return location;
}

function findNativeCallBefore({ file, line }: Frame, entered: string): number | undefined {
  for (let candidate = line; candidate > line - LINES_SEARCHED; candidate--) {
    const text = readCode(file, candidate);
    if (NATIVE_CALL.test(entered === '' ? text : text.replace(`${entered}(`, ''))) return candidate;
    // The native call may be inside a function that has returned.
    if (candidate < line && (FUNCTION_START.test(text) || OTHER_CALL.test(text))) break;
  }
  return undefined;
}

/**
 * Where a native call was made, from the stack at the first function that was entered after it. `execSync` and its
 * like are then still on the stack. `JSON.parse` is not, and its caller has moved on, so its line is sought in the source.
 */
export function locateNativeCall([entered, ...callers]: readonly Site[]): BlockLocation {
  const location = locateStack(callers);
  const frame = location.frames[location.frameIndex];
  if (entered === undefined || frame === undefined) return NO_LOCATION;
  const movedOn =
    location.frameIndex === 0 && resolveSite(callers[0]!).kind !== 'throughline' && entered.file !== '';
  const line = movedOn ? findNativeCallBefore(frame, entered.name) : frame.line;
  return line === undefined ? { ...NO_LOCATION, frames: location.frames } : { ...location, line };
}

/** Whether the stack or the source shows a call that is known to be slow. */
export function showsNativeCall({ file, line, frames }: BlockLocation): boolean {
  if (frames.some(({ name }) => name.endsWith('Sync'))) return true;
  return file !== undefined && NATIVE_CALL.test(readCode(file, line!));
}
