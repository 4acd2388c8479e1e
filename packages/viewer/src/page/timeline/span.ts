/** A stretch of time, in milliseconds. */
export interface Span {
  readonly from: number;
  readonly until: number;
}

/** About as many bars as a track has room for. */
const RESOLUTION = 500;

/** How far across the view a time lies, from 0 to 1. */
export function fractionOf(time: number, { from, until }: Span): number {
  return (time - from) / (until - from);
}

export function overlaps(span: Span, view: Span): boolean {
  return span.until >= view.from && span.from <= view.until;
}

/** The CSS that places a span on a track. */
export function positionOf(span: Span, view: Span): { left: string; width: string } {
  const [left, right] = [span.from, span.until].map(
    (time) => 100 * Math.max(0, Math.min(1, fractionOf(time, view))),
  );
  return { left: `${left}%`, width: `${right! - left!}%` };
}

/** Of spans in order, those in view that begin or end visibly later than the one before. */
export function worthDrawing<Item extends Span>(spans: readonly Item[], view: Span): Item[] {
  const pixel = (view.until - view.from) / RESOLUTION;
  let drawn: Span = { from: -Infinity, until: -Infinity };
  return spans.filter((span) => {
    const { from, until } = span;
    if (!overlaps(span, view) || (from < drawn.from + pixel && until <= drawn.until)) return false;
    drawn = { from, until: Math.max(until, from + pixel) };
    return true;
  });
}

/** Puts spans, in order, in the first of `count` rows that has room. The last row takes the rest. */
export function packRows<Item extends Span>(spans: readonly Item[], count: number): Item[][] {
  const rows: Item[][] = [];
  for (const span of spans) {
    const free = rows.findIndex((row) => row.at(-1)!.until <= span.from);
    (rows[free === -1 ? Math.min(rows.length, count - 1) : free] ??= []).push(span);
  }
  return rows;
}
