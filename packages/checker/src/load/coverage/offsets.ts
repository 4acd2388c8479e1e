// V8 measures coverage in the rewritten text, and coverage tools lay it over the original. This moves it back.
import type { Profiler } from 'node:inspector';
import { toPath } from '@throughline/probe';
import type { Changes } from '../../rewrite/changes';

/** The same for a script's path and its URL. A query makes it another script. */
export function scriptKey(name: string): string {
  return toPath(name) + (name.startsWith('file:') ? (URL.parse(name)?.search ?? '') : '');
}

/** An offset inside added text becomes the place at which that text was added. */
function createOffsetMapper({ added, waitsBeforeSemicolon }: Changes): (offset: number) => number {
  const waitEnds = new Set(waitsBeforeSemicolon);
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
      if (spans[middle]!.start < offset) low = middle + 1;
      else high = middle;
    }
    const span = spans[low - 1];
    if (span === undefined) return offset;
    if (offset >= span.end) return span.index + offset - span.end;
    return waitEnds.has(span.index) ? span.index + 1 : span.index;
  };
}

/** Gives a script the ranges of its original. Functions and branches that the rewriting made are left out. */
export function restoreOffsets(script: Profiler.ScriptCoverage, changes: Changes | undefined): void {
  if (changes === undefined) return;
  const toOriginal = createOffsetMapper(changes);
  const bodyEnds = new Set(changes.bodyEnds);
  for (const fn of script.functions) {
    // The first range is the function's own.
    const end = toOriginal(fn.ranges[0]!.endOffset);
    fn.ranges = fn.ranges
      .map(({ startOffset, endOffset, count }) => ({
        startOffset: toOriginal(startOffset),
        endOffset: Math.min(toOriginal(endOffset), end),
        count,
      }))
      .filter(
        ({ startOffset, endOffset }, index) =>
          startOffset < endOffset && (index === 0 || !bodyEnds.has(startOffset)),
      );
  }
  script.functions = script.functions.filter(({ ranges }) => ranges.length > 0);
}
