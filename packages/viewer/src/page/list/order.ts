import { byStart, type Entry } from '../entry';
import { formatStatus } from '../format';

const collator = new Intl.Collator('en', { numeric: true });

const COMPARATORS = {
  Start: byStart,
  Name: (a, b) => collator.compare(a.title, b.title),
  Status: (a, b) => collator.compare(formatStatus(a.trace), formatStatus(b.trace)),
  Duration: (a, b) => a.trace.duration - b.trace.duration,
  Findings: (a, b) => a.marks.length - b.marks.length,
} satisfies Record<string, (a: Entry, b: Entry) => number>;

export type Column = keyof typeof COMPARATORS;
export const COLUMNS = Object.keys(COMPARATORS) as Column[];

export interface Order {
  readonly column: Column;
  readonly descending: boolean;
}

/** Reads the address's `sort`: `duration`, or `-duration` for the longest first. */
export function parseOrder(sort: string = ''): Order {
  const name = sort.replace(/^-/, '').toLowerCase();
  return {
    column: COLUMNS.find((column) => column.toLowerCase() === name) ?? 'Start',
    descending: sort.startsWith('-'),
  };
}

/** The address's `sort` after a click on a column. The slowest and the most faulty come first. */
export function nextSort(order: Order, column: Column): string {
  const descending =
    order.column === column ? !order.descending : column === 'Duration' || column === 'Findings';
  return `${descending ? '-' : ''}${column.toLowerCase()}`;
}

export function sortEntries(entries: readonly Entry[], { column, descending }: Order): Entry[] {
  const compare = COMPARATORS[column];
  return entries.toSorted((a, b) => (descending ? compare(b, a) : compare(a, b)));
}
