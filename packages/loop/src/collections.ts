import { constants, PerformanceObserver, type PerformanceEntry } from 'node:perf_hooks';
import type { Interval } from './long-turn';

const SHORTEST_MS = 1;
const KEPT = 200;

export interface Collections {
  /** Node delivers a collection in the check phase that follows it. */
  recent(): readonly Interval[];
  /** Whether a full collection has run that is not yet in `recent()`. */
  isBehind(): boolean;
  stop(): void;
}

/** A long garbage collection delays a sample just as a native call does, but it is not the running request's doing. */
export function watchCollections(): Collections {
  const intervals: Interval[] = [];
  // Only a full collection clears a weak reference.
  let sentinel = new WeakRef({});

  function keep(entries: readonly PerformanceEntry[]): void {
    for (const entry of entries) {
      const { startTime, duration, detail } = entry as PerformanceEntry & { detail: { kind: number } };
      if (detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR) sentinel = new WeakRef({});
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
    isBehind: () => sentinel.deref() === undefined,
    stop: () => observer.disconnect(),
  };
}
