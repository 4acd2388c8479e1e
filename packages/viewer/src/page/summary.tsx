import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { findThreadHolders } from '@throughline/tracer/model';
import type { SelectedTrace } from './entry';
import {
  classes,
  counted,
  decodePath,
  formatKeys,
  formatDuration,
  formatTime,
  formatStatus,
  hasFailed,
} from './format';
import { SourceLine } from './source-line';

const HOLDERS_SHOWN = 3;
const MARKS_SHOWN = 100;

function Holders({ entry, lane, onSelect }: SelectedTrace): VNode | null {
  const holders = useMemo(() => findThreadHolders(entry.trace, lane), [entry, lane]);
  if (holders.length === 0) return null;
  const rest = holders.slice(HOLDERS_SHOWN);
  return (
    <p class="holders" role="group" aria-label="Others that held the thread">
      <span class="muted">While it was in flight, the thread was held by</span>
      {/* No keys: the button that has the focus stays when its request opens. */}
      {holders.slice(0, HOLDERS_SHOWN).map(({ holder, time }) => (
        <button title={holder.trace.id} onClick={() => onSelect(holder)}>
          {holder.title} <b>{formatDuration(time)}</b>
        </button>
      ))}
      {rest.length > 0 && (
        <span class="muted">
          and {counted(rest.length, 'other')}, {formatDuration(rest.reduce((sum, { time }) => sum + time, 0))}
        </span>
      )}
    </p>
  );
}

function Findings({ tree: { marks, trace } }: SelectedTrace): VNode | null {
  if (marks.length === 0) return null;
  return (
    <ul class="findings" aria-label="Findings" tabIndex={0}>
      {marks.slice(0, MARKS_SHOWN).map((mark) => (
        <li>
          <p>
            <b class="finding">{mark.rule}</b> <span class="muted">at {formatTime(mark.at)} ms</span>{' '}
            <SourceLine location={mark} trace={trace} />
          </p>
          <p>{mark.message}</p>
          <p>
            <b>Fix:</b> {mark.fix}
          </p>
        </li>
      ))}
      {marks.length > MARKS_SHOWN && <li>And {marks.length - MARKS_SHOWN} more, marked on the timeline.</li>}
    </ul>
  );
}

export function Summary(selection: SelectedTrace): VNode {
  const { trace, running, waiting } = selection.tree;
  const { kind, id, path, name, dropped } = trace;
  return (
    <div class="summary">
      <div class="title">
        <h2>{selection.entry.title}</h2>
        <span class={classes('status', hasFailed(trace) && 'bad')}>{formatStatus(trace)}</span>
        {trace.keys && <code class="keys">{formatKeys(trace)}</code>}
        <span>
          <b>{formatDuration(trace.duration)}</b>: {formatDuration(running)} running,{' '}
          {formatDuration(waiting)} waiting
        </span>
        <code class="muted grow">
          {path !== undefined && name.includes(' ') && !name.endsWith(path) && `${decodePath(path)} · `}
          {kind} {id}
        </code>
      </div>
      <Holders {...selection} />
      {dropped > 0 && (
        <p class="finding">{dropped} resources and runs dropped: the trace reached its size limit.</p>
      )}
      <Findings {...selection} />
    </div>
  );
}
