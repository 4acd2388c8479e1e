import { checkOptions, NAME, shared, type Rule } from '@throughline/core/internal';

export interface FieldNames {
  /** The default is `request_id`. */
  readonly requestId?: string;
  /** The default is `trace_id`. */
  readonly traceId?: string;
  /** The default is `span_id`. */
  readonly spanId?: string;
}

export interface FieldOptions {
  /** Other names for the ids. A key's field has the key's name. */
  readonly fields?: FieldNames;
}

/** Where each id and logged key goes in one logger's lines. `Field` is whatever that logger prepares for a name. */
export interface Layout<Field> {
  readonly requestId: Field;
  readonly traceId: Field;
  readonly spanId: Field;
  readonly keys: ReadonlyArray<{ readonly index: number; readonly field: Field }>;
  readonly names: ReadonlySet<string>;
}

const NAMES: Rule = {
  takes: 'an object such as { requestId: "reqId" }',
  accepts: (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
};

export function fieldNames(caller: string, options: FieldOptions | undefined): Required<FieldNames> {
  const { fields } = checkOptions(caller, options, { fields: NAMES });
  const {
    requestId = 'request_id',
    traceId = 'trace_id',
    spanId = 'span_id',
  } = checkOptions(`${caller}, in "fields"`, fields, { requestId: NAME, traceId: NAME, spanId: NAME });
  if (requestId === traceId || requestId === spanId || traceId === spanId) {
    throw new TypeError(
      `${caller}: the option "fields" must give three different names, but got ${JSON.stringify([requestId, traceId, spanId])}.`,
    );
  }
  return { requestId, traceId, spanId };
}

/** Where two values want one name, the one that gives way gets a trailing underscore. */
export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  while (isTaken(name)) name += '_';
  return name;
}

/** Returns a function that gives today's layout: a key may be declared after the logger is made. */
export function layoutFor<Field>(
  ids: Required<FieldNames>,
  reserved: readonly string[],
  prepare: (name: string, wanted: string) => Field,
): () => Layout<Field> {
  const names = new Set<string>();
  // Assigning to `__proto__` makes no field.
  const isTaken = (name: string): boolean =>
    names.has(name) || reserved.includes(name) || name === '__proto__';
  function place(wanted: string): Field {
    const name = freeName(wanted, isTaken);
    names.add(name);
    return prepare(name, wanted);
  }
  const keys: Array<Layout<Field>['keys'][number]> = [];
  const layout = {
    requestId: place(ids.requestId),
    traceId: place(ids.traceId),
    spanId: place(ids.spanId),
    keys,
    names,
  };
  const { loggedKeys } = shared;
  return () => {
    while (keys.length < loggedKeys.length) {
      const { index, name } = loggedKeys[keys.length]!;
      keys.push({ index, field: place(name) });
    }
    return layout;
  };
}
