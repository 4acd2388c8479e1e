import type { Step } from './steps';
import type { Mark, Trace } from './trace-file';

export const BLOCK_MS = 50;

/** The trace's marks, and one for each long callback that none of them explains. */
export function marksOf(trace: Trace, steps: readonly Step[]): Mark[] {
  const blocks = trace.marks.filter(({ rule }) => rule === 'blocked');
  const unexplained = steps.filter(
    ({ before, after, enclosing, phase }) =>
      after - before > BLOCK_MS &&
      enclosing === undefined &&
      // A program that is loading its modules keeps nobody waiting.
      phase !== 'main' &&
      !blocks.some(({ at, duration }) => at < after && at + duration > before),
  );
  const found = unexplained.map(({ before, after, resource }): Mark => ({
    rule: 'blocked',
    at: before,
    duration: after - before,
    file: resource?.file ?? null,
    line: resource?.line ?? null,
    message: `One callback held the event loop for ${Math.round(after - before)} ms.`,
    fix: 'Split the work, or move it to a worker or an async API. watchLoop() names the running line.',
  }));
  return [...trace.marks, ...found].sort((a, b) => a.at - b.at);
}
