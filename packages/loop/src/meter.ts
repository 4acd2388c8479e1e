import { createHistogram, performance } from 'node:perf_hooks';

/** How late the loop ran a timer that was due. */
export type Delay = Readonly<Record<'min' | 'max' | 'mean' | 'stddev' | 'p50' | 'p90' | 'p99', number>>;

export interface Meter {
  record(delayMs: number): void;
  /** In units of `unitMs` milliseconds; `undefined` before the first record. */
  delay(unitMs: number): Delay | undefined;
  utilization(): number;
  reset(): void;
}

/** Fed by the heartbeat: `monitorEventLoopDelay` would wake an idle process for a second timer. */
export function createMeter(): Meter {
  const microseconds = createHistogram();
  // Where the runtime does not measure it, it reads as 0.
  const { eventLoopUtilization } = performance;
  let since = eventLoopUtilization();
  return {
    record: (delayMs) => microseconds.record(Math.max(1, Math.round(delayMs * 1000))),
    delay(unitMs): Delay | undefined {
      if (microseconds.count === 0) return undefined;
      const scaled = (value: number): number => value / 1000 / unitMs;
      return {
        min: scaled(microseconds.min),
        max: scaled(microseconds.max),
        mean: scaled(microseconds.mean),
        stddev: scaled(microseconds.stddev),
        p50: scaled(microseconds.percentile(50)),
        p90: scaled(microseconds.percentile(90)),
        p99: scaled(microseconds.percentile(99)),
      };
    },
    utilization: () => eventLoopUtilization(since).utilization || 0,
    reset(): void {
      microseconds.reset();
      since = eventLoopUtilization();
    },
  };
}
