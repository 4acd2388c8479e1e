import type { DeclaredKey } from './key';
import type { Scope } from './scope';

/**
 * The values of a scope's keys, by key index, in pages of 32. It is never changed in place, so scopes can share it.
 * A write copies one page and the list of pages, and so stays cheap however many keys are declared.
 */
export type Values = ReadonlyArray<readonly unknown[] | undefined>;

const PAGE_BITS = 5;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

export const NO_VALUES: Values = [];

export function readValue(scope: Pick<Scope, 'values'> | undefined, { index }: DeclaredKey): unknown {
  return scope?.values[index >> PAGE_BITS]?.[index & PAGE_MASK];
}

function withItem<Item>(
  list: ReadonlyArray<Item | undefined>,
  index: number,
  item: Item,
): Array<Item | undefined> {
  // Made at its full length: an array that grows takes room for 16 more items.
  const copy: Array<Item | undefined> = Array(Math.max(list.length, index + 1));
  for (let at = 0; at < list.length; at++) copy[at] = list[at];
  copy[index] = item;
  return copy;
}

export function withValue(values: Values, { index }: DeclaredKey, value: unknown): Values {
  const page = index >> PAGE_BITS;
  return withItem(values, page, withItem(values[page] ?? NO_VALUES, index & PAGE_MASK, value));
}
