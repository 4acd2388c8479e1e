// A held line must show its values as they were at the call. Copying small plain data costs less than serialising it.

const MAX_DEPTH = 8;
const MAX_MEMBERS = 500;
const MEMBER_SIZE = 24;
/** V8 copies a shorter substring, and makes a longer one a view that keeps the whole string alive. */
const SHORTEST_VIEW = 13;

export interface Snapshot<Value> {
  readonly value: Value;
  /** An estimate in bytes. */
  readonly size: number;
}

interface Walk {
  size: number;
  members: number;
  isPlain: boolean;
}

/** The same text, in memory of its own. */
export function copyText(text: string): string {
  return text.length < SHORTEST_VIEW ? text : ` ${text}`.slice(1);
}

function copyObject(object: object, walk: Walk, depth: number): unknown {
  const { constructor, toJSON } = object as { constructor: unknown; toJSON?: unknown };
  if (constructor === Object && toJSON === undefined) {
    const members: Record<string, unknown> = { ...object };
    for (const name in members) {
      const value = members[name];
      const copied = copy(value, walk, depth);
      // A write by a variable name is slow, and most values need none.
      if (typeof value === 'object' || (typeof value === 'string' && value.length >= SHORTEST_VIEW))
        members[name] = copied;
      walk.size += name.length;
    }
    return members;
  }
  if (constructor === Array && Array.isArray(object) && object.length <= MAX_MEMBERS) {
    const items: unknown[] = [];
    for (const item of object) items.push(copy(item, walk, depth));
    return items;
  }
  if (constructor === Date && object instanceof Date) return new Date(object);
  walk.isPlain = false;
  return undefined;
}

function copy(value: unknown, walk: Walk, depth: number): unknown {
  if (typeof value === 'function' || depth > MAX_DEPTH || ++walk.members > MAX_MEMBERS) walk.isPlain = false;
  if (!walk.isPlain) return undefined;
  if (typeof value === 'object' && value !== null) return copyObject(value, walk, depth + 1);
  if (typeof value !== 'string') return value;
  walk.size += value.length;
  return copyText(value);
}

/** A deep copy of primitives, dates, arrays and plain objects. Gives `undefined` for a large value, or any other kind. */
export function takeSnapshot<Value>(original: Value): Snapshot<Value> | undefined {
  const walk = { size: 0, members: 0, isPlain: true };
  const value = copy(original, walk, 0) as Value;
  return walk.isPlain ? { value, size: walk.size + walk.members * MEMBER_SIZE } : undefined;
}
