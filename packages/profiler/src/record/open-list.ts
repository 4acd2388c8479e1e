// The requests in flight. A Map that gains and loses an entry for each request keeps rebuilding its table, and the old
// tables carry ended requests into V8's old generation. So each entry is kept on its scope, and in an array.
import type { Scope } from '@throughline/core/internal';

export interface OpenEntry {
  /** Dropped on removal, since the switch log keeps the entry. */
  root: Scope | undefined;
  index: number;
  /** The same request's entry in another profile that runs at the same time. */
  other: OpenEntry | undefined;
}

export interface OpenList<Entry> {
  add(entry: Entry): Entry;
  find(root: Scope): Entry | undefined;
  remove(entry: Entry): void;
  list(): Entry[];
}

function without(first: OpenEntry, entry: OpenEntry): OpenEntry | undefined {
  if (first === entry) return entry.other;
  first.other = without(first.other!, entry);
  return first;
}

export function createOpenList<Entry extends OpenEntry>(): OpenList<Entry> {
  // Not shortened, or V8 would shrink and grow its storage as often as the list empties.
  const entries: Array<Entry | undefined> = [];
  let size = 0;
  return {
    add(entry): Entry {
      entry.other = entry.root!.profileRecord as OpenEntry | undefined;
      entry.root!.profileRecord = entries[(entry.index = size++)] = entry;
      return entry;
    },
    find(root): Entry | undefined {
      let entry = root.profileRecord as OpenEntry | undefined;
      while (entry !== undefined && entries[entry.index] !== entry) entry = entry.other;
      return entry as Entry | undefined;
    },
    remove(entry): void {
      const last = entries[--size]!;
      entries[(last.index = entry.index)] = last;
      entries[size] = undefined;
      entry.root!.profileRecord = without(entry.root!.profileRecord as OpenEntry, entry);
      entry.root = entry.other = undefined;
    },
    list: () => entries.slice(0, size) as Entry[],
  };
}
