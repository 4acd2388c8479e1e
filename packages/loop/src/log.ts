import { isMainThread } from 'node:worker_threads';
import { detach, RUNTIME, writeStderr } from '@throughline/core/internal';
import type { Block } from './block';
import { clearTimeout, setTimeout } from './clock';
import { writeOrDrop } from './stderr';
import { describeBlock, formatReport } from './wording';

const ERROR_PAST_MS = 100;
const WINDOW_MS = 10_000;
const REPORTS_PER_WINDOW = 10;

export interface BlockLog {
  write(block: Block): void;
  /** Says how many reports were left out, and starts a new window. */
  flush(): void;
}

/**
 * A write that `process.stderr` has queued for a full pipe keeps the process alive. So a pipe is written to directly,
 * unless the stream has a queue already, or a process manager or test runner has replaced its `write`.
 */
function canWriteDirectly(): boolean {
  if (RUNTIME !== 'node' || !isMainThread) return false;
  const stderr = detach(() => process.stderr);
  return !stderr.isTTY && stderr.writableLength === 0 && !Object.hasOwn(stderr, 'write');
}

function print(headline: string, stack?: string): void {
  (canWriteDirectly() ? writeOrDrop : writeStderr)(formatReport(headline, stack));
}

/** What happens to a block when there is no `onBlock`. */
export function createBlockLog(): BlockLog {
  let window: NodeJS.Timeout | undefined;
  let blocks = 0;
  let longestLeftOut = 0;

  function flush(): void {
    const leftOut = blocks - REPORTS_PER_WINDOW;
    if (leftOut > 0)
      print(
        `warning: more blocks of the event loop were left out: ${leftOut}, the longest ${Math.round(longestLeftOut)} ms.`,
      );
    clearTimeout(window);
    window = undefined;
    blocks = longestLeftOut = 0;
  }

  function write(block: Block): void {
    window ??= detach(() => setTimeout(flush, WINDOW_MS).unref());
    if (++blocks > REPORTS_PER_WINDOW) longestLeftOut = Math.max(longestLeftOut, block.duration);
    else
      print(`${block.duration > ERROR_PAST_MS ? 'error' : 'warning'}: ${describeBlock(block)}`, block.stack);
  }

  return { write, flush };
}
