// A request that arrives during a block is read only after it, so its own times show no wait.
import { performance } from 'node:perf_hooks';
import type { SourceLocation } from '@throughline/probe/model';
import type { Recording } from './recording';

/** If the loop has slept for longer than this since a block, nothing was waiting for the block to end. */
const NO_SLEEP_MS = 0.1;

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

export function createDelayFinder(): DelayFinder {
  const lastOnConnection = new WeakMap<object, Recording>();
  let latest: Block | undefined;
  let idleTime = 0;
  return {
    note(block): void {
      latest = block;
      idleTime = performance.nodeTiming?.idleTime;
    },
    find(request, connection): Block | undefined {
      const previous = lastOnConnection.get(connection);
      lastOnConnection.set(connection, request);
      // The next request on the blocker's own connection was sent after its answer.
      if (latest === undefined || latest.recording === previous) return undefined;
      // A loop that is always busy never sleeps, so the time since the block is bounded too.
      const isRecent = request.startedAt < latest.start + 2 * latest.duration;
      return isRecent && performance.nodeTiming?.idleTime - idleTime < NO_SLEEP_MS ? latest : undefined;
    },
    hasBlockSince: (time) => latest !== undefined && latest.start + latest.duration > time,
  };
}
