import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { formatPercent, shortLocation } from '@throughline/profiler/model';
import { navigate, useParam } from '../address';
import { classes, formatDuration } from '../format';
import { KeyHints } from '../key-hints';
import { barStyle } from '../timeline/time-range';
import { listAncestry, type FlameNode } from './flame-tree';

const ROW_HEIGHT = 20;
/** A box that is less than this fraction of the width is not drawn. */
const NARROWEST = 0.001;
const HINTS = { 'caller, callee': '↑ ↓', across: '← →', 'zoom in': 'Enter', 'zoom out': 'Esc' };

/** The zoomed box, its callers, and what it called that is wide enough. Each row is in order from the left. */
function listVisible(zoomed: FlameNode): FlameNode[] {
  const below = [zoomed];
  for (const { children } of below)
    below.push(...children.filter(({ cpu }) => cpu >= zoomed.cpu * NARROWEST));
  return [...listAncestry(zoomed).slice(0, -1), ...below];
}

/** Callers are above what they call, and a box is as wide as its time. */
export function FlameGraph({ nodes, cwd }: { nodes: readonly FlameNode[]; cwd: string }): VNode {
  const root = nodes[0]!;
  const zoomed = nodes[Number(useParam('zoom')[0])] ?? root;
  const visible = useMemo(() => listVisible(zoomed), [zoomed]);
  const [box, setBox] = useParam('box');
  const active = visible.find(({ id }) => id === Number(box)) ?? zoomed;
  const view = { from: zoomed.start, until: zoomed.start + zoomed.cpu };
  useLayoutEffect(
    () => document.getElementById(`box-${active.id}`)?.scrollIntoView({ block: 'nearest' }),
    [active],
  );

  function describe({ name, frame, cpu }: FlameNode): string {
    const location = frame?.file ? ` ${shortLocation(frame.file, frame.functionLine, cwd)}` : '';
    return `${name}${location}, ${formatDuration(cpu)}, ${formatPercent(cpu, root.cpu)}`;
  }

  function zoomTo(node: FlameNode, select: FlameNode = node): void {
    navigate({ zoom: node === root ? undefined : String(node.id), box: String(select.id) }, 'push');
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const row = visible.filter(({ depth }) => depth === active.depth);
    const moves: Record<string, FlameNode | undefined> = {
      ArrowUp: active.parent,
      ArrowDown: visible.find(({ parent }) => parent === active),
      ArrowLeft: row[row.indexOf(active) - 1],
      ArrowRight: row[row.indexOf(active) + 1],
      Home: root,
    };
    if (event.key in moves) setBox(String((moves[event.key] ?? active).id));
    else if (event.key === 'Enter' || event.key === ' ') zoomTo(active);
    else if (event.key === 'Escape') zoomTo(root, active);
    else return;
    event.preventDefault();
  }

  if (root.cpu === 0) return <p class="empty">No time matches these filters.</p>;
  return (
    <>
      <div
        class="flames"
        role="tree"
        aria-label="Flame graph"
        aria-activedescendant={`box-${active.id}`}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: `${(visible.at(-1)!.depth + 1) * ROW_HEIGHT}px` }}>
          {visible.map((node) => (
            <div
              key={node.id}
              id={`box-${node.id}`}
              role="treeitem"
              aria-level={node.depth + 1}
              aria-selected={node === active}
              class={classes('box', `by-${node.frame?.owner ?? 'request'}`)}
              style={{
                ...barStyle({ from: node.start, until: node.start + node.cpu }, view),
                top: `${node.depth * ROW_HEIGHT}px`,
              }}
              title={describe(node)}
              onClick={() => zoomTo(node)}
            >
              {node.name}
            </div>
          ))}
        </div>
      </div>
      <p class="selected-box" role="group" aria-label="Selected box">
        {describe(active)}
      </p>
      <KeyHints hints={HINTS} />
    </>
  );
}
