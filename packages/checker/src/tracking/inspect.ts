// Looks into the application's objects without running any of its code.
import { types } from 'node:util';

const ID_KEY = /^(?:x-)?(?:request|req|correlation|trace|job)?[_-]?id$/i;
const MAX_ID_LENGTH = 128;
const MAX_OBJECTS_VISITED = 5000;

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** `Array.isArray` throws for a proxy that has been revoked. */
export function isArray(value: unknown): value is unknown[] {
  return !types.isProxy(value) && Array.isArray(value);
}

export function* listEntries(object: object): Iterable<readonly [key: unknown, value: unknown]> {
  if (types.isProxy(object) || ArrayBuffer.isView(object)) return;
  if (types.isMap(object)) yield* Map.prototype.entries.call(object);
  else if (types.isSet(object)) yield* Set.prototype.entries.call(object);
  else for (const key of Reflect.ownKeys(object)) yield [key, findProperty(object, key)?.value];
}

/** The descriptor of an own or inherited property. A proxy has none. */
export function findProperty(value: unknown, key: PropertyKey): PropertyDescriptor | undefined {
  if ((!isObject(value) && typeof value !== 'function') || types.isProxy(value)) return undefined;
  try {
    return Object.getOwnPropertyDescriptor(value, key) ?? findProperty(Object.getPrototypeOf(value), key);
  } catch {
    // The export of a module that is still loading.
    return undefined;
  }
}

/** `object[key]`, or `object.get(key)` for a Map. Nothing if that would run a getter. */
export function peek(object: unknown, key: string): unknown {
  return types.isMap(object) ? Map.prototype.get.call(object, key) : findProperty(object, key)?.value;
}

/** The request id in the value of a store that is not Throughline's, if it has one by a usual name. */
export function findId(value: unknown): string | undefined {
  if (typeof value === 'string' || typeof value === 'number') return String(value).slice(0, MAX_ID_LENGTH);
  for (const [key, inner] of isObject(value) ? listEntries(value) : [])
    if (typeof key === 'string' && ID_KEY.test(key) && !isObject(inner)) return findId(inner);
  return undefined;
}

export function listValues(value: unknown): unknown[] {
  return isObject(value) ? Array.from(listEntries(value), ([, inner]) => inner) : [];
}

/** The objects within `depth` properties or entries of `start`. What closures hold cannot be seen. */
export function findReachable(start: unknown, depth: number): Set<object> {
  const seen = new Set<object>();
  let edge = [start];
  for (let step = 0; step <= depth && seen.size < MAX_OBJECTS_VISITED; step++) {
    const fresh = edge.filter((value): value is object => isObject(value) && !seen.has(value));
    for (const object of fresh) seen.add(object);
    edge = step === depth ? [] : fresh.flatMap(listValues);
  }
  return seen;
}

/** A value that is remembered without being kept alive. */
export type WeakValue = WeakRef<object> | { readonly primitive: unknown };

export function weaken(value: unknown): WeakValue {
  return isObject(value) || typeof value === 'function' ? new WeakRef(value) : { primitive: value };
}

export function deref(value: WeakValue): unknown {
  return 'primitive' in value ? value.primitive : value.deref();
}
