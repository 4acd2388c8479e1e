// A request that arrives during a block is read only after it, so its own times show no wait.
import { performance } from 'node:perf_hooks';
import type { SourceLocation } from '@throughline/probe/model';
import type { Recording } from './recording';

/** If the loop has slept for longer than this since a block, nothing was waiting for the block to end. */
const NO_SLEEP_MS = 0.1;

/** A new connection is accepted in one turn of the loop and read in the next. Each one ahead of it can add a turn. */
const TURNS_TO_READ = 2;

/** A long callback of a trace. Times are on the clock of `performance.now()`. */
export interface Block extends SourceLocation {
  readonly recording: Recording;
  readonly start: number;
  readonly duration: number;
}

export interface DelayFinder {
  /** Call it as the block ends. */
  note(block: Block): void;
  /** The block, if any, that a request which is read now may have waited behind. */
  find(request: Recording, connection: object): Block | undefined;
  /** Whether a trace's block has ended since `time`. */
  hasBlockSince(time: number): boolean;
}

/** Deno has neither. */
function readLoop(): { idleTime: number; turns: number } {
  const { nodeTiming } = performance;
  return { idleTime: nodeTiming?.idleTime ?? 0, turns: nodeTiming?.uvMetricsInfo?.loopCount ?? 0 };
}

export function createDelayFinder(): DelayFinder {
  const lastOnConnection = new WeakMap<object, Recording>();
  let latest: Block | undefined;
  let atBlock = readLoop();
  let requestsSince = 0;
  return {
    note(block): void {
      latest = block;
      atBlock = readLoop();
      requestsSince = 0;
    },
    find(request, connection): Block | undefined {
      const previous = lastOnConnection.get(connection);
      lastOnConnection.set(connection, request);
      // A loop that is always busy never sleeps, so the time since the block is bounded too.
      if (latest === undefined || request.startedAt > latest.start + 2 * latest.duration) return undefined;
      const { idleTime, turns } = readLoop();
      const isLate =
        idleTime - atBlock.idleTime > NO_SLEEP_MS || turns - atBlock.turns > TURNS_TO_READ + requestsSince++;
      // The next request on the blocker's own connection was sent after its answer.
      return isLate || latest.recording === previous ? undefined : latest;
    },
    hasBlockSince: (time) => latest !== undefined && latest.start + latest.duration > time,
  };
}
