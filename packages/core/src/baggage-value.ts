// Baggage holds text. A value of another type travels with a property that names the type.
import { types } from 'node:util';
import { formatMember, type Member } from './baggage';

const LONE_SURROGATE = /\p{Surrogate}/u;
const TYPE = /(?:^|;)\s*type\s*=\s*(\w+)/;

const READERS = new Map<string | undefined, (text: string) => unknown>([
  ['number', Number],
  ['bigint', BigInt],
  ['date', (text) => new Date(text)],
  ['json', JSON.parse],
]);

function refuseLossy(_: string, value: unknown): unknown {
  if (types.isMap(value) || types.isSet(value) || typeof value === 'function' || typeof value === 'symbol')
    throw new TypeError('JSON cannot hold a Map, a Set, a function or a symbol.');
  return value;
}

/** A key's name and value as the text of one member. It throws if JSON cannot hold the value. */
export function encodeMember(name: string, value: unknown): string {
  if (typeof value === 'string' && !LONE_SURROGATE.test(value)) return formatMember(name, value, '');
  if (typeof value === 'number' || typeof value === 'bigint')
    return formatMember(name, String(value), `type=${typeof value}`);
  if (types.isDate(value)) return formatMember(name, value.toISOString(), 'type=date');
  return formatMember(name, JSON.stringify(value, refuseLossy), 'type=json');
}

/** The value with its type, or `undefined` if it is damaged. */
export function decodeValue({ value, properties }: Member): unknown {
  const read = READERS.get(TYPE.exec(properties)?.[1]);
  try {
    return read === undefined ? value : read(value);
  } catch {
    return undefined;
  }
}
