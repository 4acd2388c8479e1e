// Durations in bounded memory. Node's own histogram cannot be sent as JSON, so threads could not add theirs up.

/** How many durations fell in each bucket. Each bucket is 2% wider than the one before. */
export type Histogram = Map<number, number>;

const LOG_GROWTH = Math.log(1.02);
const SHORTEST_MS = 0.001;

export function addTo<Key>(sums: Map<Key, number>, key: Key, amount: number): void {
  sums.set(key, (sums.get(key) ?? 0) + amount);
}

export function addDuration(histogram: Histogram, duration: number): void {
  addTo(histogram, Math.round(Math.log(Math.max(SHORTEST_MS, duration)) / LOG_GROWTH), 1);
}

/** The duration that this fraction of all were no longer than. */
export function percentile(histogram: Histogram, fraction: number): number | undefined {
  const buckets = [...histogram].sort(([a], [b]) => a - b);
  let left = fraction * buckets.reduce((total, [, count]) => total + count, 0);
  const [bucket] = buckets.find(([, count]) => (left -= count) <= 0) ?? [];
  return bucket === undefined ? undefined : Math.exp(bucket * LOG_GROWTH);
}
