import type { Rule } from '../rule';
import { describeDoubt, isInDoubt, isLong, toFault, type Stall } from '../stall';
import { mentionFirst, request, type Subject, type Wording } from '../wording';

export interface Block extends Stall {
  /** The time went by far inside a library or Node, whose code is slow the first time that it runs. */
  readonly inLibrary: boolean;
  /** That was one of the libraries that Node loads at their first use, such as the one behind `fetch`. */
  readonly inBundledLibrary?: boolean;
  /** The line calls a function whose name ends in `Sync`, or awaits a library's call. */
  readonly call?: 'synchronous' | 'asynchronous' | undefined;
}

/** A library's first call can take this much work, only to be compiled. */
const WARM_UP_MS = 250;
/** `fetch` is loaded in one step, and its parser compiled in another. */
const BUNDLED_WARM_UP_BLOCKS = 2;

const FIXES = {
  synchronous: 'Use the asynchronous form of the call, or move the work to a worker thread.',
  asynchronous:
    'The library does this work on the event loop, though you await it. Give it less at a time, or move it to a worker thread. If only its first call is slow, make one at start-up.',
  other: 'Move the work to a worker thread, or split it with setImmediate().',
};

function isWarmUp(block: Block, all: readonly Block[]): boolean {
  const times = all.filter(({ file, line }) => file === block.file && line === block.line).length;
  if (block.inBundledLibrary) return times <= BUNDLED_WARM_UP_BLOCKS;
  return times === 1 && block.inLibrary && block.work < WARM_UP_MS;
}

export function describeBlocked(
  subject: Subject,
  { duration, call }: Pick<Block, 'duration' | 'call'>,
): Wording {
  return {
    message: `${mentionFirst(subject)} held the event loop for ${Math.round(duration)} ms, and every other request waited.`,
    fix: FIXES[call ?? 'other'],
  };
}

export const blocked: Rule<Block, Block> = {
  name: 'blocked',
  find(blocks) {
    const long = blocks.filter(isLong);
    return [...long.filter((block) => !isWarmUp(block, long)), ...blocks.filter(isInDoubt)].map(toFault);
  },
  describe: (block) =>
    isInDoubt(block) ? describeDoubt(block) : describeBlocked(request(block.request), block),
};
