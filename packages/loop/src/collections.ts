import { PerformanceObserver, type PerformanceEntry } from 'node:perf_hooks';
import type { Interval } from './stall';

const SHORTEST_MS = 1;
const KEPT = 200;

export interface Collections {
  /** Node delivers a collection in the check phase that follows it. */
  recent(): readonly Interval[];
  stop(): void;
}

/** A long garbage collection delays a sample just as a native call does, but it is not the running request's doing. */
export function watchCollections(): Collections {
  const intervals: Interval[] = [];
  function keep(entries: readonly PerformanceEntry[]): void {
    for (const { startTime, duration } of entries) {
      if (duration >= SHORTEST_MS && intervals.push({ from: startTime, to: startTime + duration }) > KEPT)
        intervals.shift();
    }
  }
  const observer = new PerformanceObserver((list) => keep(list.getEntries()));
  observer.observe({ entryTypes: ['gc'] });
  return {
    recent(): readonly Interval[] {
      keep(observer.takeRecords());
      return intervals;
    },
    stop: () => observer.disconnect(),
  };
}
