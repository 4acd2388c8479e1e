import { detach, report, writeStderr } from '@throughline/core/internal';
import type { Block } from './block';
import { clearTimeout, setTimeout } from './clock';
import { sentenceOf, withStack } from './wording';

const ERROR_PAST_MS = 100;
const WINDOW_MS = 10_000;
const REPORTS_PER_WINDOW = 10;

export interface BlockLog {
  write(block: Block): void;
  /** Says how many reports were left out, and starts a new window. */
  flush(): void;
}

function print(block: Block): void {
  const level = block.duration > ERROR_PAST_MS ? 'error' : 'warning';
  writeStderr(withStack(`${level}: ${sentenceOf(block)}`, block.stack));
}

/** What happens to a block when there is no `onBlock`. */
export function createBlockLog(): BlockLog {
  let window: NodeJS.Timeout | undefined;
  let blocks = 0;
  let longestLeftOut = 0;

  function flush(): void {
    const leftOut = blocks - REPORTS_PER_WINDOW;
    if (leftOut > 0)
      report(
        `warning: more blocks of the event loop were left out: ${leftOut}, the longest ${Math.round(longestLeftOut)} ms.`,
      );
    clearTimeout(window);
    window = undefined;
    blocks = longestLeftOut = 0;
  }

  function write(block: Block): void {
    window ??= detach(() => setTimeout(flush, WINDOW_MS).unref());
    if (++blocks <= REPORTS_PER_WINDOW) print(block);
    else longestLeftOut = Math.max(longestLeftOut, block.duration);
  }

  return { write, flush };
}
