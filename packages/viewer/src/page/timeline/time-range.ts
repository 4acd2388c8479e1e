/** A stretch of time, in milliseconds. */
export interface TimeRange {
  readonly from: number;
  readonly until: number;
}

/** About as many bars as a track has room for. */
const RESOLUTION = 500;

/** How far across the view a time lies, from 0 to 1. */
export function fractionAcross(time: number, { from, until }: TimeRange): number {
  return (time - from) / (until - from);
}

export function overlaps(range: TimeRange, view: TimeRange): boolean {
  return range.until >= view.from && range.from <= view.until;
}

/** The CSS that places a range on a track. */
export function barStyle(range: TimeRange, view: TimeRange): { left: string; width: string } {
  const [left, right] = [range.from, range.until].map(
    (time) => 100 * Math.max(0, Math.min(1, fractionAcross(time, view))),
  );
  return { left: `${left}%`, width: `${right! - left!}%` };
}

/** Leaves out the ranges that are out of view, or that the one before would hide. They have to be in order of start. */
export function visibleRanges<Item extends TimeRange>(ranges: readonly Item[], view: TimeRange): Item[] {
  const pixel = (view.until - view.from) / RESOLUTION;
  let drawn: TimeRange = { from: -Infinity, until: -Infinity };
  return ranges.filter((range) => {
    const { from, until } = range;
    if (!overlaps(range, view) || (from < drawn.from + pixel && until <= drawn.until)) return false;
    drawn = { from, until: Math.max(until, from + pixel) };
    return true;
  });
}

/** Puts ranges, in order, in the first of `count` rows that has room. The last row takes the rest. */
export function packRows<Item extends TimeRange>(ranges: readonly Item[], count: number): Item[][] {
  const rows: Item[][] = [];
  for (const range of ranges) {
    const free = rows.findIndex((row) => row.at(-1)!.until <= range.from);
    (rows[free === -1 ? Math.min(rows.length, count - 1) : free] ??= []).push(range);
  }
  return rows;
}
