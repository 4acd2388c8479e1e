import type { LogFields } from '../fields';
import { findFreeName } from '../layout';
import { isError } from '../plain-data';
import { copyEntry, defineValue, isEntry, SPLAT, type Entry } from './copy';

/** Removes the members that have a field's name. One whose value differs from the field's is kept under another name. */
function renameClashes(copy: Entry, fields: LogFields): Entry {
  for (const name in fields) {
    if (!Object.hasOwn(copy, name)) continue;
    const value = copy[name];
    if (value !== undefined && value !== fields[name]) {
      const isTaken = (other: string): boolean => Object.hasOwn(copy, other) || Object.hasOwn(fields, other);
      defineValue(
        copy,
        findFreeName(name, isTaken),
        value,
        Object.prototype.propertyIsEnumerable.call(copy, name),
      );
    }
    delete copy[name];
  }
  return copy;
}

function hasClash(value: unknown, fields: LogFields): value is Entry {
  if (isEntry(value)) for (const name in fields) if (Object.hasOwn(value, name)) return true;
  return false;
}

function withoutClashes(value: unknown, fields: LogFields): unknown {
  return hasClash(value, fields) ? renameClashes(copyEntry(value), fields) : value;
}

/** The JSON format prints only what an entry's toJSON() returns, and the errors of some HTTP clients have one. */
function addFieldsToJson(copy: Entry, toJSON: Function, names: string[]): void {
  function toJsonWithFields(this: Entry): unknown {
    const shown: unknown = toJSON.call(this);
    const fields = Object.fromEntries(names.map((name) => [name, this[name]]));
    return { ...renameClashes(isEntry(shown) ? { ...shown } : { message: shown }, fields), ...fields };
  }
  defineValue(copy, 'toJSON', toJsonWithFields, Object.prototype.propertyIsEnumerable.call(copy, 'toJSON'));
}

/** A copy of the entry with the fields in it. The entry itself may be an object that many requests share. */
export function withFields(entry: Entry, fields: LogFields): Entry {
  const copy = renameClashes(copyEntry(entry), fields);
  // The splat and errors formats later copy these objects over the entry.
  const { [SPLAT]: splat, message, toJSON } = copy;
  if (Array.isArray(splat)) copy[SPLAT] = splat.map((item) => withoutClashes(item, fields));
  if (isEntry(message) && isError(message)) copy.message = withoutClashes(message, fields);
  if (typeof toJSON === 'function') addFieldsToJson(copy, toJSON, Object.keys(fields));
  return Object.assign(copy, fields);
}
