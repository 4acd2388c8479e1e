import { checkOptions, detach, enter, FUNCTION, reportOnce, type Rule } from '@throughline/core/internal';
import { BLOCK_KINDS, type Block, type BlockKind } from './block';
import { createBlockLog } from './log';
import { createMeter, type Delay } from './meter';
import { startMonitor } from './monitor';
import type { Settings } from './settings';
import { startTelemetry } from './telemetry';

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

async function deliver(onBlock: (block: Block) => unknown, block: Block): Promise<void> {
  try {
    await onBlock(block);
  } catch (error) {
    reportOnce('onBlock failed. The application is not affected.', error);
  }
}

function startWatchdog(settings: Settings, onBlock: WatchOptions['onBlock']): Watchdog {
  const log = createBlockLog();
  const meter = createMeter();
  const counts = Object.fromEntries(BLOCK_KINDS.map((kind) => [kind, 0])) as Record<BlockKind, number>;
  const telemetry = startTelemetry(() => monitor.unreported());
  const monitor = startMonitor(settings, {
    delay(milliseconds): void {
      meter.record(milliseconds);
      telemetry.record(milliseconds);
    },
    verdict(verdict): void {
      counts[verdict.block.kind]++;
      telemetry.addEvent(verdict);
      void enter(verdict.scope, undefined, deliver, undefined, [onBlock ?? log.write, verdict.block]);
    },
  });

  let stopped = false;
  function stop(): void {
    if (stopped) return;
    stopped = true;
    process.off('exit', stop);
    detach(monitor.stop);
    telemetry.stop();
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

/** Reports each block of the event loop, with the request and the line that caused it. */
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
  return detach(() => startWatchdog({ threshold, ongoing }, onBlock));
}
