import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { useParam } from '../address';
import type { Entry, Select } from '../entry';
import { classes, formatKeys } from '../format';
import { Grid } from '../grid';
import { KeyHints } from '../key-hints';
import { usePageKeys } from '../use-page-keys';
import { useWidth } from '../use-width';
import './list.css';
import { COLUMNS, nextSort, parseOrder, sortEntries, type Order } from './order';
import { RequestRow } from './request-row';
import { searchEntries } from './search';

const ONE_LINE_HEIGHT = 26;
const TWO_LINE_HEIGHT = 42;
/** In pixels: a row without its name, and a generous character of a name. */
const OTHER_COLUMNS_WIDTH = 330;
const CHARACTER_WIDTH = 6.5;

function ColumnHeads({ order, onSort }: { order: Order; onSort: (sort: string) => void }): VNode {
  const direction = order.descending ? 'descending' : 'ascending';
  return (
    <div role="row">
      {COLUMNS.map((column) => (
        <span key={column} role="columnheader" aria-sort={column === order.column ? direction : undefined}>
          <button class="plain" onClick={() => onSort(nextSort(order, column))}>
            {column}
          </button>
        </span>
      ))}
    </div>
  );
}

interface RequestListProps {
  readonly entries: readonly Entry[];
  readonly selected: Entry | undefined;
  readonly onSelect: Select;
}

export function RequestList({ entries, selected, onSelect }: RequestListProps): VNode {
  const [search = '', setSearch] = useParam('search');
  const [sort, setSort] = useParam('sort', 'push');
  const order = parseOrder(sort);
  const shown = useMemo(() => searchEntries(sortEntries(entries, order), search), [entries, search, sort]);
  const section = useRef<HTMLElement>(null);
  const nameRoom = (useWidth(section) - OTHER_COLUMNS_WIDTH) / CHARACTER_WIDTH;
  const twoLines = useMemo(
    () => entries.some(({ title, trace }) => title.length + formatKeys(trace).length > nameRoom),
    [entries, nameRoom],
  );
  const focus = (selector: string): void => section.current!.querySelector<HTMLElement>(selector)!.focus();

  usePageKeys((key) => {
    if (key === '/') focus('input');
    return key === '/';
  });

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
          placeholder="Search name, URL, id, finding or status:500"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          onKeyDown={leaveSearch}
        />
        <span class="muted" aria-live="polite">
          {search.trim() !== '' && `${shown.length} of ${entries.length}`}
        </span>
      </div>
      <Grid
        label="Requests"
        class={classes('request-grid', twoLines && 'two-lines')}
        header={<ColumnHeads order={order} onSort={setSort} />}
        items={shown}
        whenEmpty={`No request matches “${search.trim()}”.`}
        rowHeight={twoLines ? TWO_LINE_HEIGHT : ONE_LINE_HEIGHT}
        active={selected === undefined ? -1 : shown.indexOf(selected)}
        reveal={selected}
        rewind={`${sort} ${search}`}
        onActive={(index) => onSelect(shown[index]!)}
        onKey={enterDetail}
        renderRow={(entry, row) => (
          <RequestRow key={entry.key} entry={entry} row={row} origin={entries[0]!.trace.start} />
        )}
      />
      <KeyHints hints={{ search: '/', choose: '↑ ↓', 'go to its rows': 'Enter' }} />
    </section>
  );
}
