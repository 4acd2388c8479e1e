import type { Evidence, Stall } from './evidence';
import type { Finding } from './finding';
import { mentionFirst, type Subject, type Wording } from './wording';
import { isLong } from './stall';

/** A library's first call can take this much work, only to be compiled. */
const WARM_UP_MS = 250;

export function blocked({ blocks }: Pick<Evidence, 'blocks'>): Finding[] {
  const long = blocks.filter(isLong);
  const isWarmUp = (block: Stall): boolean =>
    block.deep === true &&
    block.work < WARM_UP_MS &&
    !long.some((other) => other !== block && other.file === block.file && other.line === block.line);
  return long
    .filter((block) => !isWarmUp(block))
    .map(({ file, line, request, duration }) => ({
      rule: 'blocked',
      file,
      line,
      requests: [request],
      count: 1,
      ...describeBlocked({ kind: 'request', id: request }, { duration }),
    }));
}

export function describeBlocked(subject: Subject, { duration }: { readonly duration: number }): Wording {
  return {
    message: `${mentionFirst(subject)} held the event loop for ${Math.round(duration)} ms, and every other request waited.`,
    fix: 'Use the asynchronous form of the call, move the work to a worker thread, or split it with setImmediate().',
  };
}
