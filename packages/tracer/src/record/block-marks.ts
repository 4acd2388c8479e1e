import { performance } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';
import { RUNTIME } from '@throughline/core/internal';
import { startMonitor, type DetectedBlock, type Monitor } from '@throughline/loop/internal';
import { withHooksMuted } from '@throughline/probe';
import type { SourceLocation } from '@throughline/probe/model';
import { STALL_MS } from '@throughline/rules';
import { blockMark } from '../model/marks';
import { listSteps } from '../model/steps';
import type { Trace } from '../model/trace-file';

const BLOCKS_KEPT = 100;
/** The watchdog knows a block's end only to within a beat, and a new connection takes a moment to be read. */
const READ_AFTER_MS = 20;

/** A trace's own times show that a callback was long. The watchdog adds the line that was running. */
export interface BlockMarker {
  start(): void;
  /** A block is known only a little after it ends. */
  isPending(): boolean;
  mark(trace: Trace): void;
  stop(): void;
}

function timeRunning(trace: Trace, from: number, until: number): number {
  return listSteps(trace)
    .filter(({ enclosing }) => enclosing === undefined)
    .reduce(
      (sum, { before, after }) => sum + Math.max(0, Math.min(after, until) - Math.max(before, from)),
      0,
    );
}

export function createBlockMarker(hasBlockSince: (time: number) => boolean): BlockMarker {
  const blocks: Array<SourceLocation & { start: number; duration: number; inTrace: boolean }> = [];
  let watchdog: Monitor | undefined;

  function onBlock({ start, duration, locate }: DetectedBlock): void {
    const { file, line = null } = locate();
    if (file === undefined) return;
    if (blocks.push({ start, duration, file, line, inTrace: hasBlockSince(start) }) > BLOCKS_KEPT)
      blocks.shift();
  }

  return {
    start(): void {
      if (!isMainThread || RUNTIME === 'deno') return;
      watchdog ??= withHooksMuted(() =>
        startMonitor({ threshold: STALL_MS, ongoing: 'requests' }, { block: onBlock }),
      );
    },
    isPending: () => watchdog?.isPending() ?? false,
    mark(trace): void {
      for (const { start, duration, file, line, inTrace } of blocks) {
        const at = performance.timeOrigin + start - trace.start;
        const { delayedBy } = trace;
        // By time and not by context, since the request may have none.
        if (at + duration > 0 && timeRunning(trace, at, at + duration) > duration / 2) {
          trace.marks.push(blockMark(trace, Math.max(0, at), duration, { file, line }));
        } else if (delayedBy !== undefined) {
          const middle = delayedBy.at + delayedBy.duration / 2;
          if (at < middle && middle < at + duration) Object.assign(delayedBy, { file, line });
        } else if (!inTrace && trace.kind === 'request' && Math.abs(at + duration) < READ_AFTER_MS) {
          trace.delayedBy = { at, duration, file, line };
        }
      }
    },
    stop: () => withHooksMuted(() => watchdog?.stop()),
  };
}
