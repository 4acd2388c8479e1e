import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import './grid.css';

/** Drawn beyond each edge, so that fast scrolling shows no gap. */
const SPARE_ROWS = 8;

export interface RowProps {
  readonly id: string;
  readonly role: 'row';
  readonly 'aria-rowindex': number;
  readonly 'aria-selected': boolean;
  readonly style: Readonly<Record<string, string>>;
  readonly onClick: () => void;
}

interface GridProps<Item> {
  readonly role?: 'grid' | 'treegrid';
  readonly label: string;
  readonly class: string;
  readonly header: ComponentChildren;
  readonly items: readonly Item[];
  readonly rowHeight: number;
  /** The row that the keyboard is on, or -1. */
  readonly active: number;
  /** The active row is scrolled into view when this changes. */
  readonly reveal: unknown;
  /** The grid scrolls to its top when this changes. */
  readonly rewind?: unknown;
  readonly whenEmpty?: string;
  onActive(index: number): void;
  /** Keys that the grid has no use for. Returns whether it took the key. */
  onKey?(event: KeyboardEvent): boolean;
  renderRow(item: Item, props: RowProps): VNode;
}

/** A table of any length that draws only the rows in view, and is one stop for the Tab key. */
export function Grid<Item>(props: GridProps<Item>): VNode {
  const { items, rowHeight, active } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const head = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);
  const room = (): number => scroller.current!.clientHeight - head.current!.offsetHeight;

  useLayoutEffect(() => void (scroller.current!.scrollTop = 0), [props.rewind]);
  useLayoutEffect(() => {
    if (active === -1) return;
    const element = scroller.current!;
    const top = active * rowHeight;
    element.scrollTop = Math.min(top, Math.max(element.scrollTop, top + rowHeight - room()));
  }, [props.reveal, rowHeight]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) return;
    const page = Math.max(1, Math.floor(room() / rowHeight) - 1);
    const move = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity }[
      event.key
    ];
    if (move === undefined && !props.onKey?.(event)) return;
    event.preventDefault();
    if (move !== undefined && items.length > 0)
      props.onActive(Math.max(0, Math.min(items.length - 1, active + move)));
  }

  // No grid is taller than the screen, so none has to be measured.
  const drawn = Math.ceil(Math.max(screen.height, innerHeight) / rowHeight) + 2 * SPARE_ROWS;
  const first = Math.max(0, Math.min(topRow - SPARE_ROWS, items.length - drawn));
  return (
    <div
      ref={scroller}
      class={`grid ${props.class}`}
      role={props.role ?? 'grid'}
      tabIndex={0}
      aria-label={props.label}
      aria-rowcount={items.length + 1}
      aria-activedescendant={active >= first && active < first + drawn ? `${id}-${active}` : undefined}
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget }) => setTopRow(Math.floor(currentTarget.scrollTop / rowHeight))}
    >
      <div ref={head} class="grid-head" role="rowgroup">
        {props.header}
      </div>
      <div class="grid-body" role="rowgroup" style={{ height: `${items.length * rowHeight}px` }}>
        {items.slice(first, first + drawn).map((item, offset) => {
          const index = first + offset;
          const row: RowProps = {
            id: `${id}-${index}`,
            role: 'row',
            'aria-rowindex': index + 2,
            'aria-selected': index === active,
            style: { top: `${index * rowHeight}px`, height: `${rowHeight}px` },
            onClick: () => props.onActive(index),
          };
          return props.renderRow(item, row);
        })}
      </div>
      {items.length === 0 && <p class="empty">{props.whenEmpty}</p>}
    </div>
  );
}
