import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Entry, Select } from '../entry';
import { classes, duration, statusOf, wentWrong } from '../format';
import { Grid, type RowProps } from '../grid';
import { KeyHints } from '../key-hints';
import './list.css';
import { nextOrder, ORDERS, query, type Column, type Order } from './query';

const ROW_HEIGHT = 26;

function ColumnHeads({ order, onOrder }: { order: Order; onOrder: (order: Order) => void }): VNode {
  const direction = order.descending ? 'descending' : 'ascending';
  return (
    <div role="row">
      {(Object.keys(ORDERS) as Column[]).map((column) => (
        <span key={column} role="columnheader" aria-sort={column === order.column ? direction : undefined}>
          <button class="plain" onClick={() => onOrder(nextOrder(order, column))}>
            {column}
          </button>
        </span>
      ))}
    </div>
  );
}

function requestRow({ key, trace, title, marks }: Entry, row: RowProps, origin: number): VNode {
  const rules = [...new Set(marks.map(({ rule }) => rule))];
  return (
    <div key={key} {...row}>
      <span role="gridcell" class="muted">
        {((trace.start - origin) / 1000).toFixed(2)} s
      </span>
      <span role="gridcell" title={`${trace.path ?? title}\n${trace.id}`}>
        {title}
      </span>
      <span role="gridcell" class={classes(wentWrong(trace) && 'bad')} title={statusOf(trace)}>
        {statusOf(trace)}
      </span>
      <span role="gridcell">{duration(trace.duration)}</span>
      <span role="gridcell" class={classes(rules.length > 0 && 'finding')} title={rules.join(', ')}>
        {rules[0]}
        {rules.length > 1 && ` +${rules.length - 1}`}
      </span>
    </div>
  );
}

interface RequestListProps {
  readonly entries: readonly Entry[];
  readonly selected: Entry;
  readonly onSelect: Select;
}

export function RequestList({ entries, selected, onSelect }: RequestListProps): VNode {
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState<Order>({ column: 'Start', descending: false });
  const shown = useMemo(() => query(entries, search, order), [entries, search, order]);
  const section = useRef<HTMLElement>(null);
  const focus = (selector: string): void => section.current!.querySelector<HTMLElement>(selector)!.focus();

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== '/' || event.target === section.current!.querySelector('input')) return;
      event.preventDefault();
      focus('input');
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  function leaveSearch(event: KeyboardEvent): void {
    if ((event.key !== 'Enter' && event.key !== 'ArrowDown') || shown[0] === undefined) return;
    event.preventDefault();
    onSelect(shown[0]);
    focus('.grid');
  }

  function enterDetail({ key }: KeyboardEvent): boolean {
    if (key === 'Enter') document.querySelector<HTMLElement>('[role="tabpanel"] .grid')?.focus();
    return key === 'Enter';
  }

  return (
    <section ref={section} class="requests" aria-label="Requests">
      <div class="bar">
        <input
          type="search"
          class="grow"
          aria-label="Search"
          placeholder="Search name, path, id, status or finding"
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          onKeyDown={leaveSearch}
        />
        <span class="muted" aria-live="polite">
          {search.trim() !== '' && `${shown.length} of ${entries.length}`}
        </span>
      </div>
      <Grid
        label="Requests"
        class="request-grid"
        header={<ColumnHeads order={order} onOrder={setOrder} />}
        items={shown}
        rowHeight={ROW_HEIGHT}
        active={shown.indexOf(selected)}
        reveal={selected}
        onActive={(index) => onSelect(shown[index]!)}
        onKey={enterDetail}
        renderRow={(entry, row) => requestRow(entry, row, entries[0]!.trace.start)}
      />
      <KeyHints hints={{ search: '/', choose: '↑ ↓', 'go to its rows': 'Enter' }} />
    </section>
  );
}
