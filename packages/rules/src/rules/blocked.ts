import type { Rule } from '../rule';
import { isLong, type Stall } from '../stall';
import { mentionFirst, request, type Subject, type Wording } from '../wording';

export interface Block extends Stall {
  /** The time went by far inside a library or Node, whose code is slow the first time that it runs. */
  readonly inLibrary: boolean;
}

/** A library's first call can take this much work, only to be compiled. */
const WARM_UP_MS = 250;

function isWarmUp(block: Block, all: readonly Block[]): boolean {
  const isRepeated = all.some(
    (other) => other !== block && other.file === block.file && other.line === block.line,
  );
  return block.inLibrary && block.work < WARM_UP_MS && !isRepeated;
}

export function describeBlocked(subject: Subject, { duration }: Pick<Block, 'duration'>): Wording {
  return {
    message: `${mentionFirst(subject)} held the event loop for ${Math.round(duration)} ms, and every other request waited.`,
    fix: 'Use the asynchronous form of the call, move the work to a worker thread, or split it with setImmediate().',
  };
}

export const blocked: Rule<Block, Block> = {
  name: 'blocked',
  find: (blocks) =>
    blocks
      .filter(isLong)
      .filter((block, _, long) => !isWarmUp(block, long))
      .map((block) => ({ file: block.file, line: block.line, requests: [block.request], facts: block })),
  describe: (block) => describeBlocked(request(block.request), block),
};
