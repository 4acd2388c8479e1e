import { max, median, min } from 'simple-statistics';

/** The median of several runs, and their range. */
export function spread(values: number[], digits: number): string {
  const [middle, low, high] = [median, min, max].map((of) => of(values).toFixed(digits));
  return `${middle} (${low} to ${high})`;
}
