import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LoopLane } from '@throughline/tracer/model';
import type { Entry, Select } from '../entry';
import { toFlight, Flights } from './flights';
import { Lane } from './lane';
import { Ruler } from './ruler';
import { overlaps, packRows, barStyle } from './time-range';
import './timeline.css';
import { useZoom } from './use-zoom';
import { ZoomArea, ZoomButtons } from './zoom-controls';

const FLIGHT_ROWS = 5;

function laneName({ pid, thread }: LoopLane<Entry>, alone: boolean): string {
  if (alone) return 'On the thread';
  return thread === 0 ? `Process ${pid}` : `${pid}, worker ${thread}`;
}

interface OverviewProps {
  readonly entries: readonly Entry[];
  readonly lanes: ReadonlyArray<LoopLane<Entry>>;
  readonly selected: Entry | undefined;
  readonly onSelect: Select;
}

/** All requests on one timeline: which were in flight, and which held each thread. */
export function Overview({ entries, lanes, selected, onSelect }: OverviewProps): VNode {
  const rows = useMemo(() => packRows(entries.map(toFlight), FLIGHT_ROWS), [entries]);
  const ends = [...rows.flat(), ...lanes.flatMap(({ slices }) => slices.slice(-1))];
  const bounds = {
    from: entries[0]!.trace.start,
    until: ends.reduce((last, { until }) => Math.max(last, until), -Infinity),
  };
  const chosen = selected && toFlight(selected);
  const zoom = useZoom('loop', bounds, chosen ? (chosen.from + chosen.until) / 2 : bounds.from);
  const { view } = zoom;

  return (
    <section
      class="overview"
      aria-label="Event loop"
      tabIndex={0}
      onKeyDown={(event) => zoom.onKey(event) && event.preventDefault()}
    >
      <div class="bar">
        <h2>Event loop</h2>
        <span class="legend grow">
          <span class="key-own">selected request</span>
          <span class="key-other">another request</span>
          <span class="finding">finding</span>
        </span>
        <button onClick={() => zoom.show(chosen)}>Zoom to selected</button>
        <ZoomButtons zoom={zoom} />
      </div>
      <div class="tracks">
        <div class="track-names">
          <span style={{ height: `calc(${rows.length} * var(--flight) + var(--ruler))` }}>In flight</span>
          {lanes.map((lane) => (
            <span>{laneName(lane, lanes.length === 1)}</span>
          ))}
        </div>
        <ZoomArea zoom={zoom}>
          <Ruler view={view} origin={bounds.from} most={12} />
          {chosen && overlaps(chosen, view) && <div class="shade" style={barStyle(chosen, view)} />}
          {rows.map((row) => (
            <Flights flights={row} view={view} selected={selected} onSelect={onSelect} />
          ))}
          {lanes.map((lane) => (
            <Lane lane={lane} view={view} selected={selected} onSelect={onSelect} />
          ))}
        </ZoomArea>
      </div>
    </section>
  );
}
