import { resolveSite, sourceLine, type Frame, type Site } from '@throughline/probe';
import type { Block } from './block';

export type Place = Pick<Block, 'file' | 'line' | 'stack'>;

export const NOWHERE: Place = { file: undefined, line: undefined, stack: '' };

const NATIVE_CALL = /\bJSON\.(?:parse|stringify)\b|\.(?:sort|toSorted)\(|Sync\(|\bstructuredClone\(/;
const FUNCTION_START = /\bfunction\b|=>|^(?!if|for|while|switch|catch)(?:async )?\w+\(.*\).*\{$/;
/** A call that is not to a built-in such as `String` or `Date.now`. */
const OTHER_CALL = /(?<![\w$]|\b[A-Z]\w*\.)[a-z_$][\w$]*\(/;
const REQUEUE = /\b(?:await|nextTick|queueMicrotask)\b|\.then\(/;
const LINES_SEARCHED = 10;

function nearestCode(frames: readonly Frame[]): Frame | undefined {
  return frames.find(({ kind }) => kind === 'user') ?? frames.find(({ kind }) => kind === 'library');
}

function codeOf(file: string, line: number): string {
  return (sourceLine(file, line) ?? '').replace(/(?:^|\s)\/\/.*/, '');
}

function stackOf(frames: readonly Frame[]): string {
  return frames
    .filter(({ kind }) => kind !== 'throughline')
    .map(({ name, file, line, column, awaiting }) => {
      const position = file === '' ? '<anonymous>' : `${file}:${line}:${column}`;
      return `    at ${awaiting ? 'async ' : ''}${name === '' ? position : `${name} (${position})`}`;
    })
    .join('\n');
}

/** The line that most of the stacks were on. */
export function commonestPlace(stacks: ReadonlyArray<readonly Site[]>): Place {
  const tally = new Map<string, { votes: number; frame: Frame; frames: Frame[] }>();
  for (const sites of stacks) {
    const frames = sites.map(resolveSite);
    const frame = nearestCode(frames);
    if (frame === undefined) continue;
    const key = `${frame.file}:${frame.line}`;
    tally.set(key, { votes: (tally.get(key)?.votes ?? 0) + 1, frame, frames });
  }
  const [best] = [...tally.values()].sort((a, b) => b.votes - a.votes);
  return best ? { file: best.frame.file, line: best.frame.line, stack: stackOf(best.frames) } : NOWHERE;
}

/** Samples of a chain mostly catch its function as it is entered. What matters is the line that queues the next link. */
export function placeOfChain(stacks: ReadonlyArray<readonly Site[]>): Place {
  const place = commonestPlace(stacks);
  if (place.file === undefined || place.line === undefined) return place;
  for (let line = place.line; line < place.line + LINES_SEARCHED; line++) {
    const text = codeOf(place.file, line);
    if (REQUEUE.test(text)) return { ...place, line };
    if (line > place.line && FUNCTION_START.test(text)) break;
  }
  return place;
}

function nativeCallBefore({ file, line }: Frame, entered: string): number | undefined {
  for (let candidate = line; candidate > line - LINES_SEARCHED; candidate--) {
    const text = codeOf(file, candidate);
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
export function placeOfNativeCall([entered, ...callers]: readonly Site[]): Place {
  const frames = callers.map(resolveSite);
  const frame = nearestCode(frames);
  if (entered === undefined || frame === undefined) return NOWHERE;
  const stack = stackOf(frames);
  const movedOn = frame === frames[0] && entered.file !== '';
  const line = movedOn ? nativeCallBefore(frame, entered.name) : frame.line;
  return line === undefined ? { ...NOWHERE, stack } : { file: frame.file, line, stack };
}
