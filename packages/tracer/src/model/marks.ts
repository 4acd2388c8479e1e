import { formatLocation } from '@throughline/probe/model';
import { ruleMarks } from './rule-marks';
import type { Step } from './steps';
import type { Mark, Trace } from './trace-file';

export const BLOCK_MS = 50;

export function blockMark(at: number, duration: number, file: string | null, line: number | null): Mark {
  const message = `It held the event loop for ${Math.round(duration)} ms.`;
  const fix = 'Split the work, or move it to a worker or an async API.';
  return { rule: 'blocked', at, duration, file, line, message, fix };
}

function markKey(mark: Mark): string {
  return `${mark.rule} ${formatLocation(mark)}`;
}

/** The trace's marks, and those that follow from its times where no mark says the same. */
export function collectMarks(trace: Trace, steps: readonly Step[]): Mark[] {
  const blocks = trace.marks.filter(({ rule }) => rule === 'blocked');
  const unexplained = steps.filter(
    ({ before, after, enclosing, resource }) =>
      after - before > BLOCK_MS &&
      enclosing === undefined &&
      // A program that is loading its modules keeps nobody waiting.
      (trace.kind !== 'program' || resource?.file) &&
      !blocks.some(({ at, duration }) => at < after && at + duration > before),
  );
  const found = unexplained.map(({ before, after, resource }) =>
    blockMark(before, after - before, resource?.file ?? null, resource?.line ?? null),
  );
  const known = new Set(trace.marks.map(markKey));
  const byRule = ruleMarks(trace, steps, BLOCK_MS).filter((mark) => !known.has(markKey(mark)));
  // The watchdog sees a starved loop as a block.
  const isStarvation = ({ rule, at, duration }: Mark): boolean =>
    rule === 'blocked' &&
    byRule.some((chain) => chain.at < at + duration / 2 && at + duration / 2 < chain.at + chain.duration);
  return [...trace.marks.filter((mark) => !isStarvation(mark)), ...found, ...byRule].sort(
    (a, b) => a.at - b.at,
  );
}
