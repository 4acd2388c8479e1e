import type { Entry } from '../entry';
import type { TimeRange } from './time-range';

/** A little room, so that the end of the response is inside the track. */
const MARGIN = 1.02;
/** The first view includes work after the response only if that makes it at most 1.5 times as long. */
const MOST_SHOWN = 1.5;

/** All of a trace's time, and the part to show first. */
export function measureExtent({ trace: { duration }, steps }: Entry): { bounds: TimeRange; home: TimeRange } {
  const last = steps.reduce((latest, { after }) => Math.max(latest, after), duration);
  const upTo = (time: number): TimeRange => ({ from: 0, until: Math.max(0.01, time * MARGIN) });
  return { bounds: upTo(last), home: upTo(last > duration * MOST_SHOWN ? duration : last) };
}

/** A view of a trace's own time, on the clock of the loop lane. */
export function sinceEpoch({ from, until }: TimeRange, { trace: { start } }: Entry): TimeRange {
  return { from: start + from, until: start + until };
}
