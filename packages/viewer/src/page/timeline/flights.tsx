import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Entry, Select } from '../entry';
import { duration } from '../format';
import { overlaps, positionOf, worthDrawing, type Span } from './span';

/** A request's time from its start to its response, since the epoch. */
export interface Flight extends Span {
  readonly entry: Entry;
}

export function flightOf(entry: Entry): Flight {
  return { entry, from: entry.trace.start, until: entry.trace.start + entry.trace.duration };
}

interface FlightsProps {
  readonly flights: readonly Flight[];
  readonly view: Span;
  readonly selected: Entry;
  readonly onSelect: Select;
}

/** One row of requests in flight. */
export function Flights({ flights, view, selected, onSelect }: FlightsProps): VNode {
  const bar = (look: string, { entry, ...span }: Flight): VNode => (
    <div
      class={look}
      style={positionOf(span, view)}
      title={`${entry.title}\n${entry.trace.id}\n${duration(entry.trace.duration)}`}
      onClick={() => onSelect(entry)}
    />
  );
  const all = useMemo(
    () => <div>{worthDrawing(flights, view).map((flight) => bar('flight', flight))}</div>,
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
