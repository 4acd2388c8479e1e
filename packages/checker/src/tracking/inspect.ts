// Looks into the application's objects without running any of its code.
import { types } from 'node:util';

const ID_KEY = /^(?:x-)?(?:request|req|correlation|trace|job)?[_-]?id$/i;
const MAX_ID_LENGTH = 128;
const MAX_OBJECTS_VISITED = 5000;

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function listEntries(object: object): Iterable<readonly [key: unknown, value: unknown]> {
  if (types.isProxy(object) || ArrayBuffer.isView(object)) return [];
  if (types.isMap(object)) return Map.prototype.entries.call(object);
  if (types.isSet(object)) return Set.prototype.entries.call(object);
  return Reflect.ownKeys(object).map((key) => [key, Object.getOwnPropertyDescriptor(object, key)!.value]);
}

/** The request id in the value of an application's own store, if it has one by a usual name. */
export function findId(value: unknown): string | undefined {
  if (typeof value === 'string' || typeof value === 'number') return String(value).slice(0, MAX_ID_LENGTH);
  for (const [key, inner] of isObject(value) ? listEntries(value) : [])
    if (typeof key === 'string' && ID_KEY.test(key) && !isObject(inner)) return findId(inner);
  return undefined;
}

export function holdsObjects(value: unknown): boolean {
  return isObject(value) && [...listEntries(value)].some(([, inner]) => isObject(inner));
}

/** The objects within `depth` properties or entries of `start`. What closures hold cannot be seen. */
export function findReachable(start: unknown, depth: number): Set<object> {
  const seen = new Set<object>();
  let edge = [start];
  for (let step = 0; step <= depth && seen.size < MAX_OBJECTS_VISITED; step++) {
    const fresh = edge.filter((value): value is object => isObject(value) && !seen.has(value));
    for (const object of fresh) seen.add(object);
    edge =
      step === depth ? [] : fresh.flatMap((object) => [...listEntries(object)].map(([, value]) => value));
  }
  return seen;
}
