import { checkOptions, enter, FUNCTION, guard, type Rule } from '@throughline/core/internal';
import { BLOCK_KINDS, type Block, type BlockKind } from './block';
import type { DetectedBlock } from './find-blocks';
import { createBlockLog } from './log';
import { publishLoopSource } from './loop-source';
import { createMeter, type Delay } from './meter';
import { startMonitor } from './monitor';
import type { Settings } from './settings';
import { formatFrames } from './wording';

export interface WatchOptions {
  /** Milliseconds for which the loop must be held. The default is 50. */
  readonly threshold?: number;
  /** Takes each block in place of the log. It runs in the context of the request that is to blame, if one is. */
  readonly onBlock?: (block: Block) => unknown;
  /** Which blocks are written to stderr while they last: all (the default), or only those with a request to blame. */
  readonly ongoing?: Settings['ongoing'];
}

/** The loop since `watchLoop()` was called. */
export interface LoopStats {
  /** In milliseconds. */
  readonly delay: Delay;
  /** The share of the time in which the loop was not idle, from 0 to 1. */
  readonly utilization: number;
  readonly blocks: number;
  readonly blocksByKind: Readonly<Record<BlockKind, number>>;
}

export interface Watchdog {
  stats(): LoopStats;
  stop(): void;
}

const THRESHOLD: Rule = {
  takes: 'a number of milliseconds from 1 to 3600000',
  accepts: (value) => typeof value === 'number' && value >= 1 && value <= 3_600_000,
};
const ONGOING: Rule = {
  takes: `'all' or 'requests'`,
  accepts: (value) => value === 'all' || value === 'requests',
};
const NO_DELAY: Delay = { min: 0, max: 0, mean: 0, stddev: 0, p50: 0, p90: 0, p99: 0 };

function toBlock({ kind, start, duration, scope, locate }: DetectedBlock): Block {
  const { file, line, frames } = locate();
  const stack = formatFrames(frames);
  return { kind, start, duration, requestId: scope?.id, requestName: scope?.name, file, line, stack };
}

function startWatchdog(settings: Settings, onBlock: WatchOptions['onBlock']): Watchdog {
  const log = createBlockLog();
  const deliver = guard(onBlock ?? log.write, 'onBlock failed. The application is not affected.');
  const meter = createMeter();
  const counts = Object.fromEntries(BLOCK_KINDS.map((kind) => [kind, 0])) as Record<BlockKind, number>;
  const feed = publishLoopSource((root) => monitor.pendingBlocks(root).map(toBlock));
  const monitor = startMonitor(settings, {
    delay(milliseconds): void {
      meter.record(milliseconds);
      feed.recordDelay(milliseconds);
    },
    block(detected): void {
      const { kind, scope } = detected;
      const block = toBlock(detected);
      counts[kind]++;
      if (scope !== undefined) feed.recordBlock(scope.root, block);
      enter(scope, undefined, deliver, undefined, [block]);
    },
  });

  let stopped = false;
  function stop(): void {
    if (stopped) return;
    stopped = true;
    process.off('exit', stop);
    monitor.stop();
    feed.stop();
    log.flush();
  }
  process.on('exit', stop);

  return {
    stop,
    stats: () => ({
      delay: meter.delay(1) ?? NO_DELAY,
      utilization: meter.utilization(),
      blocks: Object.values(counts).reduce((total, count) => total + count),
      blocksByKind: { ...counts },
    }),
  };
}

/**
 * Reports each block of the event loop, with the request and the line that caused it. By default a block is 50 ms or
 * more, and is written to stderr.
 *
 * @example
 * ```ts
 * import { setTimeout as sleep } from 'node:timers/promises';
 * import { run } from 'throughline';
 * import { watchLoop } from 'throughline/loop';
 *
 * const watchdog = watchLoop({
 *   threshold: 100,
 *   ongoing: 'requests',
 *   onBlock: ({ requestName, duration, file, line }) => console.log(requestName, duration, file, line),
 * });
 * await sleep(200);
 * run({ name: 'report' }, () => {
 *   for (const end = Date.now() + 200; Date.now() < end; );
 * });
 * watchdog.stop();
 * ```
 */
export function watchLoop(options?: WatchOptions): Watchdog {
  const {
    threshold = 50,
    onBlock,
    ongoing = 'all',
  } = checkOptions('watchLoop()', options, {
    threshold: THRESHOLD,
    onBlock: FUNCTION,
    ongoing: ONGOING,
  });
  return startWatchdog({ threshold, ongoing }, onBlock);
}
