import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useParam } from '../address';
import type { SelectedTrace } from '../entry';
import { formatTime } from '../format';
import { Grid } from '../grid';
import { KeyHints } from '../key-hints';
import { SourceLine } from '../source-line';
import { measureExtent, sinceEpoch } from '../timeline/extent';
import { Lane } from '../timeline/lane';
import { Ruler } from '../timeline/ruler';
import { useZoom, type Zoom } from '../timeline/use-zoom';
import { ZoomArea, ZoomButtons } from '../timeline/zoom-controls';
import { LineRow, type Toggle } from './line-row';
import { buildLines, findFoldWith, visibleLines } from './lines';
import './waterfall.css';

const ROW_HEIGHT = 38;
/** With a line for the query or URL, across all columns. */
const OPERATION_ROW_HEIGHT = 52;
const HINTS = { move: '↑ ↓', 'collapse, expand': '← →', unfold: 'Enter', zoom: '+ − 0', pan: 'Shift ← →' };

function useToggle(): Toggle {
  const [keys, setKeys] = useState<ReadonlySet<string>>(new Set());
  return {
    keys,
    flip({ key }): void {
      const next = new Set(keys);
      if (!next.delete(key)) next.add(key);
      setKeys(next);
    },
  };
}

function Head({ entry, lane, onSelect, zoom }: SelectedTrace & { zoom: Zoom }): VNode {
  return (
    <div role="row">
      <span role="columnheader" class="call">
        Call
      </span>
      {['init', 'before', 'after'].map((name) => (
        <span role="columnheader" class="time">
          {name}
        </span>
      ))}
      <span role="columnheader" class="time wait-time">
        wait
      </span>
      <div role="columnheader" class="track" aria-label="Timeline">
        <ZoomArea zoom={zoom}>
          <Ruler view={zoom.view} most={7} />
          <Lane lane={lane} view={sinceEpoch(zoom.view, entry)} selected={entry} onSelect={onSelect} />
        </ZoomArea>
      </div>
    </div>
  );
}

export function Waterfall(selection: SelectedTrace): VNode {
  const { entry, tree } = selection;
  const collapsed = useToggle();
  const unfolded = useToggle();
  const all = useMemo(() => buildLines(tree), [tree]);
  const hasOperations = useMemo(() => all.some(({ operation }) => operation), [all]);
  const lines = useMemo(
    () => visibleLines(all, collapsed.keys, unfolded.keys),
    [all, collapsed.keys, unfolded.keys],
  );
  const [activeKey, setActiveKey] = useParam('row');
  useLayoutEffect(() => {
    // A link, or Back, can name a resource inside a closed fold.
    const around = findFoldWith(all, activeKey);
    if (around !== undefined && !unfolded.keys.has(around.key)) unfolded.flip(around);
  }, [activeKey]);
  const active = Math.max(
    0,
    lines.findIndex(({ key }) => key === activeKey),
  );
  const line = lines[active]!;
  const { bounds, home } = useMemo(() => measureExtent(entry), [entry]);
  const zoom = useZoom('zoom', bounds, line.before ?? line.init, home);

  function open(): void {
    if (collapsed.keys.has(line.key)) collapsed.flip(line);
    else if (line.fold && !unfolded.keys.has(line.key)) unfolded.flip(line);
  }

  function close(): void {
    if (unfolded.keys.has(line.key)) unfolded.flip(line);
    else if (line.hasChildren && !collapsed.keys.has(line.key)) collapsed.flip(line);
    else setActiveKey((lines.slice(0, active).findLast(({ depth }) => depth < line.depth) ?? line).key);
  }

  function onKey(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event;
    if (key === 'ArrowRight' && !shiftKey) open();
    else if (key === 'ArrowLeft' && !shiftKey) close();
    else if ((key === 'Enter' || key === ' ') && line.fold) unfolded.flip(line);
    else return zoom.onKey(event);
    return true;
  }

  return (
    <>
      <div class="tools">
        <span class="legend">
          <span class="key-wait">waiting</span>
          <span class="key-own">running</span>
          <span class="key-critical">critical path</span>
          <span class="key-end">end of the {tree.trace.kind}</span>
        </span>
        <ZoomButtons zoom={zoom} />
      </div>
      <Grid
        role="treegrid"
        label="Waterfall"
        class="waterfall"
        header={<Head {...selection} zoom={zoom} />}
        items={lines}
        rowHeight={hasOperations ? OPERATION_ROW_HEIGHT : ROW_HEIGHT}
        active={active}
        reveal={active > 0 ? line.key : activeKey}
        onActive={(index) => setActiveKey(lines[index]!.key)}
        onKey={onKey}
        renderRow={(each, row) => (
          <LineRow
            key={each.key}
            line={each}
            row={row}
            trace={tree.trace}
            zoom={zoom}
            collapsed={collapsed}
            unfolded={unfolded}
          />
        )}
      />
      <p class="inspector" role="group" aria-label="Selected row">
        <b>{line.label}</b> <SourceLine location={line} trace={tree.trace} />{' '}
        {line.operation && <code class="operation">{line.operation}</code>}{' '}
        <span class="times">
          init {formatTime(line.init)}, before {formatTime(line.before)}, after {formatTime(line.after)} ms
        </span>{' '}
        <span class="muted">{[...line.notes, line.fold?.note].filter(Boolean).join(', ')}</span>
      </p>
      <KeyHints hints={HINTS} />
    </>
  );
}
