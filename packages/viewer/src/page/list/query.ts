import { byStart, type Entry } from '../entry';
import { statusOf } from '../format';

const collator = new Intl.Collator('en', { numeric: true });

export const ORDERS = {
  Start: byStart,
  Name: (a, b) => collator.compare(a.title, b.title),
  Status: (a, b) => collator.compare(statusOf(a.trace), statusOf(b.trace)),
  Duration: (a, b) => a.trace.duration - b.trace.duration,
  Findings: (a, b) => a.marks.length - b.marks.length,
} satisfies Record<string, (a: Entry, b: Entry) => number>;

export type Column = keyof typeof ORDERS;

export interface Order {
  readonly column: Column;
  readonly descending: boolean;
}

/** The order after a click on a column. The slowest and the most faulty come first. */
export function nextOrder(order: Order, column: Column): Order {
  const descending =
    order.column === column ? !order.descending : column === 'Duration' || column === 'Findings';
  return { column, descending };
}

/** Each word of the search has to be in the name, path, status, findings or id. */
export function query(entries: readonly Entry[], search: string, { column, descending }: Order): Entry[] {
  const words = search.toLowerCase().split(/\s+/);
  const compare = ORDERS[column];
  return entries
    .filter(({ trace, title, marks }) => {
      const text = [title, trace.path, statusOf(trace), ...marks.map(({ rule }) => rule)]
        .join(' ')
        .toLowerCase();
      // Nearly any three digits are somewhere in some random id.
      const isId = (word: string): boolean =>
        word.length > 3 ? trace.id.toLowerCase().includes(word) : trace.id.toLowerCase() === word;
      return words.every((word) => text.includes(word) || isId(word));
    })
    .sort((a, b) => (descending ? compare(b, a) : compare(a, b)));
}
