import type { VNode } from 'preact';
import type { Trace } from '@throughline/tracer/model';
import { classes, formatTime } from '../format';
import type { RowProps } from '../grid';
import { SourceLine } from '../source-line';
import { overlaps, barStyle, visibleRanges, type TimeRange } from '../timeline/time-range';
import type { Zoom } from '../timeline/use-zoom';
import { ZoomArea } from '../timeline/zoom-controls';
import type { Line } from './lines';

/** Deeper lines are indented no further, and give their depth. */
const MAX_INDENT = 10;

export interface Toggle {
  readonly keys: ReadonlySet<string>;
  flip(line: Line): void;
}

function Bars({ line, view, end }: { line: Line; view: TimeRange; end: number }): VNode {
  const bars = (look: string, ranges: readonly TimeRange[]): VNode[] =>
    visibleRanges(ranges, view).map((range) => <div class={look} style={barStyle(range, view)} />);
  const ended = { from: end, until: end };
  return (
    <div class="bars" aria-hidden="true">
      {overlaps(ended, view) && <div class="end" style={barStyle(ended, view)} />}
      {visibleRanges(line.waitBars, view).map((bar) => (
        <div
          class={classes('wait', bar.critical && 'on-path', bar.until === Infinity && 'endless')}
          style={barStyle(bar, view)}
        />
      ))}
      {bars(
        'run',
        line.runs.map(({ before, after }) => ({ from: before, until: after })),
      )}
      {bars(
        'flag',
        line.marks.map(({ at, duration }) => ({ from: at, until: at + duration })),
      )}
    </div>
  );
}

interface LineRowProps {
  readonly line: Line;
  readonly row: RowProps;
  readonly trace: Trace;
  readonly zoom: Zoom;
  readonly collapsed: Toggle;
  readonly unfolded: Toggle;
}

export function LineRow({ line, row, trace, zoom, collapsed, unfolded }: LineRowProps): VNode {
  const { key, depth, label, critical, hasChildren, fold, notes, marks, isResource } = line;
  const indent = { '--depth': Math.min(depth, MAX_INDENT) };
  return (
    <div
      {...row}
      class={classes(critical && 'critical', isResource && 'resource')}
      aria-level={depth + 1}
      aria-expanded={hasChildren ? !collapsed.keys.has(key) : undefined}
    >
      <div role="gridcell" class="call" style={indent}>
        <span class="twisty" aria-hidden="true" onClick={() => hasChildren && collapsed.flip(line)} />
        <span class="label">
          {depth > MAX_INDENT && `(${depth}) `}
          {label}
          {critical && (
            <span
              class="key-critical"
              role="img"
              aria-label="on the critical path"
              title="On the critical path"
            />
          )}
        </span>
        <SourceLine location={line} trace={trace} brief />
      </div>
      {[line.init, line.before, line.after].map((time) => (
        <span role="gridcell" class="time">
          {formatTime(time)}
        </span>
      ))}
      <span role="gridcell" class="time wait-time">
        {formatTime(line.wait)}
      </span>
      <div role="gridcell" class="track">
        <ZoomArea zoom={zoom}>
          <Bars line={line} view={zoom.view} end={trace.duration} />
        </ZoomArea>
        <span class="notes">
          <span class={classes(marks.length > 0 && 'finding')}>{notes.join(', ')}</span>
          {fold && (
            <button
              class="plain fold"
              tabIndex={-1}
              aria-expanded={unfolded.keys.has(key)}
              onClick={() => unfolded.flip(line)}
            >
              {fold.note}
            </button>
          )}
        </span>
      </div>
      {line.operation && (
        <code role="gridcell" class="operation" style={indent}>
          {line.operation}
        </code>
      )}
    </div>
  );
}
