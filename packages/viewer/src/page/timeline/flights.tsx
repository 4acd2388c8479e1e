import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Entry, Select } from '../entry';
import { formatDuration } from '../format';
import { overlaps, barStyle, visibleRanges, type TimeRange } from './time-range';

/** A request's time from its start to its response, since the epoch. */
export interface Flight extends TimeRange {
  readonly entry: Entry;
}

export function toFlight(entry: Entry): Flight {
  return { entry, from: entry.trace.start, until: entry.trace.start + entry.trace.duration };
}

interface FlightsProps {
  readonly flights: readonly Flight[];
  readonly view: TimeRange;
  readonly selected: Entry | undefined;
  readonly onSelect: Select;
}

/** One row of requests in flight. */
export function Flights({ flights, view, selected, onSelect }: FlightsProps): VNode {
  const bar = (look: string, { entry, ...range }: Flight): VNode => (
    <div
      class={look}
      style={barStyle(range, view)}
      title={`${entry.title}\n${entry.trace.id}\n${formatDuration(entry.trace.duration)}`}
      onClick={() => onSelect(entry)}
    />
  );
  const all = useMemo(
    () => <div>{visibleRanges(flights, view).map((flight) => bar('flight', flight))}</div>,
    [flights, view.from, view.until],
  );
  const own = flights.find(({ entry }) => entry === selected);
  return (
    <div class="flights">
      {all}
      {own && overlaps(own, view) && bar('flight own', own)}
    </div>
  );
}
