import type { LogFields } from './fields';
import { freeName } from './layout';
import { isError } from './plain';

const SPLAT = Symbol.for('splat');
// An Error does not enumerate these, and a getter for one may work on the original alone.
const HIDDEN = ['name', 'message', 'stack', 'cause', 'errors', 'code'];

type Info = Record<string | symbol, unknown>;

export function isInfo(value: unknown): value is Info {
  return typeof value === 'object' && value !== null;
}

function define(info: Info, name: string, value: unknown, enumerable: boolean): void {
  Object.defineProperty(info, name, { value, enumerable, writable: true, configurable: true });
}

/** Formats tell an Error by its prototype, so the copy keeps that. */
function copyOf(info: Info): Info {
  const copy = { ...info };
  const prototype = Object.getPrototypeOf(info) as object | null;
  if (prototype === Object.prototype) return copy;
  for (const name of HIDDEN) {
    if (name in info && !Object.hasOwn(copy, name)) define(copy, name, info[name], false);
  }
  return Object.setPrototypeOf(copy, prototype) as Info;
}

/** Frees the names of the fields. A value that differs from its field's is kept under another name. */
function giveWay(copy: Info, fields: LogFields): Info {
  for (const name in fields) {
    if (!Object.hasOwn(copy, name)) continue;
    const value = copy[name];
    if (value !== undefined && value !== fields[name])
      copy[freeName(name, (other) => Object.hasOwn(copy, other) || Object.hasOwn(fields, other))] = value;
    delete copy[name];
  }
  return copy;
}

function withoutRivals(value: unknown, fields: LogFields): unknown {
  const hasRival = isInfo(value) && Object.keys(fields).some((name) => Object.hasOwn(value, name));
  return hasRival ? giveWay(copyOf(value), fields) : value;
}

/** The JSON format prints only what an entry's toJSON() returns, and the errors of some HTTP clients have one. */
function keepFieldsInJson(copy: Info, info: Info, toJSON: Function, names: string[]): void {
  function withFields(this: Info): unknown {
    let shown: unknown;
    try {
      shown = toJSON.call(this);
    } catch {
      // It may need private members, which no copy has.
      shown = toJSON.call(info);
    }
    const fields = Object.fromEntries(names.map((name) => [name, this[name]]));
    return { ...giveWay(isInfo(shown) ? { ...shown } : { message: shown }, fields), ...fields };
  }
  define(copy, 'toJSON', withFields, Object.prototype.propertyIsEnumerable.call(copy, 'toJSON'));
}

/** A copy of a winston entry with the fields in it. The entry may be the caller's own object, shared by many requests. */
export function stamped(info: Info, fields: LogFields): Info {
  const copy = giveWay(copyOf(info), fields);
  // The splat and errors formats later copy these objects over the entry.
  const { [SPLAT]: splat, message, toJSON } = copy;
  if (Array.isArray(splat)) copy[SPLAT] = splat.map((item) => withoutRivals(item, fields));
  if (isInfo(message) && isError(message)) copy.message = withoutRivals(message, fields);
  if (typeof toJSON === 'function') keepFieldsInJson(copy, info, toJSON, Object.keys(fields));
  return Object.assign(copy, fields);
}
