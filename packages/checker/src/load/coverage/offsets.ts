// V8 measures coverage in the rewritten text, and coverage tools lay it over the original. This moves it back.
import type { Profiler } from 'node:inspector';
import { toPath } from '@throughline/probe';
import type { Rewritten } from '../../rewrite/rewrite';

export type AddedText = Rewritten['added'];

/** The same for a script's path and its URL. A query makes it another script. */
export function scriptKey(name: string): string {
  return toPath(name) + (name.startsWith('file:') ? (URL.parse(name)?.search ?? '') : '');
}

/** An offset inside added text becomes the place at which that text was added. */
function createOffsetMapper(added: AddedText): (offset: number) => number {
  let total = 0;
  const spans = added.map(([index, length]) => ({
    index,
    start: index + total,
    end: index + (total += length),
  }));
  return (offset) => {
    let [low, high] = [0, spans.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (spans[middle]!.start <= offset) low = middle + 1;
      else high = middle;
    }
    const span = spans[low - 1];
    return span === undefined ? offset : span.index + Math.max(0, offset - span.end);
  };
}

/** Gives a script the ranges of its original. Functions and branches that lie wholly in added text are left out. */
export function restoreOffsets(script: Profiler.ScriptCoverage, added: AddedText): void {
  if (added.length === 0) return;
  const toOriginal = createOffsetMapper(added);
  for (const fn of script.functions) {
    fn.ranges = fn.ranges
      .map((range) => ({
        ...range,
        startOffset: toOriginal(range.startOffset),
        endOffset: toOriginal(range.endOffset),
      }))
      .filter(({ startOffset, endOffset }) => startOffset < endOffset);
  }
  script.functions = script.functions.filter(({ ranges }) => ranges.length > 0);
}
