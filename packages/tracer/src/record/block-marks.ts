import { performance } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';
import { RUNTIME } from '@throughline/core/internal';
import { startMonitor, type DetectedBlock, type Monitor } from '@throughline/loop/internal';
import { withHooksMuted } from '@throughline/probe';
import { STALL_MS } from '@throughline/rules';
import { blockMark } from '../model/marks';
import { listSteps } from '../model/steps';
import type { Trace } from '../model/trace-file';

const BLOCKS_KEPT = 100;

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

export function createBlockMarker(): BlockMarker {
  const blocks: Array<{ start: number; duration: number; file: string; line: number | undefined }> = [];
  let watchdog: Monitor | undefined;

  function onBlock({ start, duration, locate }: DetectedBlock): void {
    const { file, line } = locate();
    if (file !== undefined && blocks.push({ start, duration, file, line }) > BLOCKS_KEPT) blocks.shift();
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
      for (const { start, duration, file, line } of blocks) {
        const at = performance.timeOrigin + start - trace.start;
        // By time and not by context, since the request may have none.
        if (at + duration > 0 && timeRunning(trace, at, at + duration) > duration / 2) {
          trace.marks.push(blockMark(trace, Math.max(0, at), duration, { file, line: line ?? null }));
        }
      }
    },
    stop: () => withHooksMuted(() => watchdog?.stop()),
  };
}
