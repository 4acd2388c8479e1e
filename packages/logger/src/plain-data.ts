import { types } from 'node:util';

export const MAX_DEPTH = 32;
export const MAX_MEMBERS = 10_000;
export const UNREADABLE = '[Unreadable]';
const CIRCULAR = '[Circular]';
const TRUNCATED = '[Truncated]';

/** Applied to each string in a value, for example to escape it. */
export type MapText = (text: string) => unknown;

interface Walk {
  readonly text: MapText;
  readonly ancestors: object[];
  membersLeft: number;
}

export function isError(value: unknown): value is Error {
  return value instanceof Error || types.isNativeError(value);
}

function copyPrimitive(value: unknown, text: MapText): unknown {
  switch (typeof value) {
    case 'string':
      return text(value);
    case 'bigint':
    case 'symbol':
      return text(value.toString());
    case 'function':
      return '[Function]';
    default:
      return value;
  }
}

function copyItems(items: Iterable<unknown>, walk: Walk): unknown[] {
  const copies: unknown[] = [];
  for (const item of items) {
    if (walk.membersLeft-- <= 0) return [...copies, TRUNCATED];
    copies.push(copy(item, walk));
  }
  return copies;
}

function copyMember(object: object, name: string, walk: Walk): unknown {
  try {
    return copy(Reflect.get(object, name), walk);
  } catch {
    return UNREADABLE;
  }
}

function copyMembers(object: object, names: Iterable<string>, walk: Walk): object {
  const entries: Array<[string, unknown]> = [];
  for (const name of names) {
    const isPastLimit = walk.membersLeft-- <= 0;
    entries.push([String(walk.text(name)), isPastLimit ? TRUNCATED : copyMember(object, name, walk)]);
    if (isPastLimit) break;
  }
  return Object.fromEntries(entries);
}

function copyMap(map: ReadonlyMap<unknown, unknown>, walk: Walk): unknown {
  // One entry past the limit is enough to mark the cut.
  const entries: Array<[unknown, unknown]> = [];
  for (const entry of map) if (entries.push(entry) > walk.membersLeft) break;
  // Redaction paths reach an object's members, but not a list of pairs.
  return entries.every(([name]) => typeof name === 'string')
    ? copyMembers(
        Object.fromEntries(entries),
        entries.map(([name]) => name as string),
        walk,
      )
    : copyItems(entries, walk);
}

function copyObject(object: object, walk: Walk): unknown {
  if (types.isTypedArray(object)) return copyItems(object, walk);
  // An object's own toJSON() comes first, as it may be there to hide something.
  const { toJSON } = object as { toJSON?: unknown };
  const shown: unknown = typeof toJSON === 'function' ? toJSON.call(object) : object;
  if (typeof shown !== 'object' || shown === null) return copyPrimitive(shown, walk.text);
  if (Array.isArray(shown) || types.isSet(shown)) return copyItems(shown, walk);
  if (types.isMap(shown)) return copyMap(shown, walk);
  if (types.isBoxedPrimitive(shown)) return copyPrimitive(shown.valueOf(), walk.text);
  if (types.isRegExp(shown)) return walk.text(String(shown));
  if (!isError(shown)) return copyMembers(shown, Object.keys(shown), walk);
  const hidden = ['name', 'message', 'stack', 'cause', 'errors'].filter((name) => name in shown);
  return copyMembers(shown, new Set([...hidden, ...Object.keys(shown)]), walk);
}

function copy(value: unknown, walk: Walk): unknown {
  if (typeof value !== 'object' || value === null) return copyPrimitive(value, walk.text);
  if (walk.ancestors.includes(value)) return CIRCULAR;
  if (walk.ancestors.length === MAX_DEPTH) return TRUNCATED;
  walk.ancestors.push(value);
  try {
    return copyObject(value, walk);
  } catch {
    return UNREADABLE;
  } finally {
    walk.ancestors.pop();
  }
}

let copying = false;

/** A copy of `value`, as it is now, that any logger can print. It never throws. */
export function toPlainData(value: unknown, text: MapText): unknown {
  if (typeof value !== 'object' || value === null) return copyPrimitive(value, text);
  // A getter or toJSON() that logs would otherwise call itself for ever.
  if (copying) return CIRCULAR;
  copying = true;
  try {
    return copy(value, { text, ancestors: [], membersLeft: MAX_MEMBERS });
  } finally {
    copying = false;
  }
}
