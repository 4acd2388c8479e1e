// An entry may be the caller's own object, often an Error. Formats must not be able to tell its copy from it.
import { types } from 'node:util';
import { listPrototypeChain } from '../prototype-chain';

/** What winston calls `info`: the object that formats and transports get for one log call. */
export type Entry = Record<string | symbol, unknown>;

// The symbols under which winston keeps an entry's level, its formatted text and the call's further arguments.
export const LEVEL: unique symbol = Symbol.for('level');
export const MESSAGE: unique symbol = Symbol.for('message');
export const SPLAT: unique symbol = Symbol.for('splat');

export function isEntry(value: unknown): value is Entry {
  return typeof value === 'object' && value !== null;
}

export function defineValue(entry: Entry, name: string | symbol, value: unknown, enumerable = false): void {
  Object.defineProperty(entry, name, { value, enumerable, writable: true, configurable: true });
}

/** Runs `fn` on the copy, where it sees what formats have changed. If it needs private state, runs it on the original. */
function withFallback(fn: Function, original: Entry, isGetter: boolean): (...args: unknown[]) => unknown {
  return function (this: Entry, ...args) {
    try {
      const result: unknown = Reflect.apply(fn, this, args);
      // A getter that keeps its state in a WeakMap finds nothing for the copy.
      if (result !== undefined || !isGetter) return result;
    } catch {
      // No copy has the original's `#private` members.
    }
    return Reflect.apply(fn, original, args);
  };
}

/** The members of `owner`, which is the original or one of its prototypes, in a form that works on a copy. */
function copyMembers(owner: object, original: Entry): PropertyDescriptorMap {
  const members: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(owner);
  for (const name of Reflect.ownKeys(members)) {
    const { get, value, enumerable } = members[name]!;
    const common = { enumerable, configurable: true };
    function set(this: Entry, next: unknown): void {
      defineValue(this, name, next, enumerable);
    }
    // From Node 22, `stack` is an accessor that gives the stack of whichever Error it is called on.
    if (name === 'stack') members[name] = { ...common, writable: true, value: original.stack };
    else if (get !== undefined) members[name] = { ...common, get: withFallback(get, original, true), set };
    else {
      const isMethod =
        typeof value === 'function' && name !== 'constructor' && (!enumerable || name === 'toJSON');
      members[name] = {
        ...common,
        writable: true,
        value: isMethod ? withFallback(value as Function, original, false) : value,
      };
    }
  }
  return members;
}

/** The original's prototype, behind one more that has the getters and methods of its classes. */
function copyPrototype(original: Entry): object | null {
  const prototype = Object.getPrototypeOf(original) as object | null;
  // The methods of Object and Error work on any object.
  const classes = listPrototypeChain(original)
    .slice(1, -1)
    .filter((link) => link !== Error.prototype);
  if (classes.length === 0) return prototype;
  const members = classes.toReversed().map((link) => copyMembers(link, original));
  return Object.create(prototype, Object.assign({}, ...members) as PropertyDescriptorMap) as object;
}

/** Whether Object.assign() copies all of it. */
function isOrdinary(entry: Entry): boolean {
  if (Object.getPrototypeOf(entry) !== Object.prototype) return false;
  // winston made an entry that has SPLAT itself.
  if (SPLAT in entry) return true;
  return (
    !Object.hasOwn(entry, '__proto__') &&
    Object.getOwnPropertyNames(entry).length === Object.keys(entry).length
  );
}

/** A shallow copy of the same class, with the same hidden members, getters and methods. */
export function copyEntry(original: Entry): Entry {
  // Before Node 24, V8 is slow to add members to the result of a spread.
  if (isOrdinary(original)) return Object.assign({}, original);
  const copy = (types.isNativeError(original) ? new Error() : {}) as Entry;
  delete copy.stack;
  Object.setPrototypeOf(copy, copyPrototype(original));
  return Object.defineProperties(copy, copyMembers(original, original));
}
