import type { Entry } from '../entry';
import type { Span } from './span';

/** A little room, so that the end of the response is inside the track. */
const MARGIN = 1.02;
/** Work after the response is in the first view only if it does not crowd out the request. */
const MOST_SHOWN = 1.5;

/** All of a trace's time, and the part to show first. */
export function extentOf({ trace: { duration }, steps }: Entry): { bounds: Span; home: Span } {
  const last = steps.reduce((latest, { after }) => Math.max(latest, after), duration);
  const upTo = (time: number): Span => ({ from: 0, until: Math.max(0.01, time * MARGIN) });
  return { bounds: upTo(last), home: upTo(last > duration * MOST_SHOWN ? duration : last) };
}

/** A view of a trace's own time, on the clock of the loop lane. */
export function sinceEpoch({ from, until }: Span, { trace: { start } }: Entry): Span {
  return { from: start + from, until: start + until };
}
