// Readers that turn untrusted JSON into typed values, and keep only the fields that they name.

export type Reader<T> = (value: unknown) => T;

/** A value of the wrong shape. Each reader that it passes on its way out adds to `path`. */
export class ShapeError extends Error {
  path = '';
}

function checked<T>(expected: string, holds: (value: unknown) => boolean): Reader<T> {
  return (value) => {
    if (holds(value)) return value as T;
    throw new ShapeError(value === undefined ? 'is missing' : `is not ${expected}`);
  };
}

function within<T>(key: string | number, read: Reader<T>, value: unknown): T {
  try {
    return read(value);
  } catch (error) {
    if (error instanceof ShapeError)
      error.path = (typeof key === 'number' ? `[${key}]` : `.${key}`) + error.path;
    throw error;
  }
}

export const text: Reader<string> = checked('a string', (value) => typeof value === 'string');
export const number: Reader<number> = checked(
  'a number in range',
  (value) => typeof value === 'number' && Math.abs(value) <= 1e15,
);
export const flag: Reader<true | undefined> = (value) => (value === true ? true : undefined);

const anyList = checked<unknown[]>('a list', Array.isArray);
const anyObject = checked<Record<string, unknown>>(
  'an object',
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);

export function oneOf<const T>(...choices: T[]): Reader<T> {
  return checked(`one of ${choices.join(', ')}`, (value) => choices.includes(value as T));
}

/** For a field that may be left out, or be `null`. */
export function or<T, const Absent = undefined>(
  read: Reader<T>,
  absent?: Absent,
): Reader<T | NoInfer<Absent>> {
  return (value) => (value == null ? (absent as Absent) : read(value));
}

export function list<T>(read: Reader<T>): Reader<T[]> {
  return (value) => anyList(value).map((item, index) => within(index, read, item));
}

export function dictionary<T>(read: Reader<T>): Reader<Record<string, T>> {
  return (value) =>
    Object.fromEntries(Object.entries(anyObject(value)).map(([key, item]) => [key, within(key, read, item)]));
}

export function record<T>(fields: { [Key in keyof T]-?: Reader<T[Key]> }): Reader<T> {
  const readers = Object.entries<Reader<unknown>>(fields);
  return (value) => {
    const source = anyObject(value);
    const result: Record<string, unknown> = {};
    for (const [key, read] of readers) {
      const field = within(key, read, source[key]);
      if (field !== undefined) result[key] = field;
    }
    return result as T;
  };
}
