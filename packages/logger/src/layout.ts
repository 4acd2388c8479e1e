import { checkOptions, NAME, shared, type DeclaredKey, type Rule } from '@throughline/core/internal';

export interface FieldNames {
  /** The default is `request_id`. */
  readonly requestId?: string;
  /** The default is `trace_id`. */
  readonly traceId?: string;
  /** The default is `span_id`. */
  readonly spanId?: string;
  /** The default is `trace_flags`. */
  readonly traceFlags?: string;
}

export interface FieldOptions {
  /** Other names for the ids. A key's field has the key's name. */
  readonly fields?: FieldNames;
}

/** Where each id and logged key goes in one logger's lines. `Field` is what that logger prepares for each name. */
export interface Layout<Field> {
  readonly requestId: Field;
  readonly traceId: Field;
  readonly spanId: Field;
  readonly traceFlags: Field;
  readonly keys: ReadonlyArray<{ readonly key: DeclaredKey; readonly field: Field }>;
  readonly names: ReadonlySet<string>;
}

const NAMES: Rule = {
  takes: 'an object such as { requestId: "reqId" }',
  accepts: (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
};

export function resolveFieldNames(caller: string, options: FieldOptions | undefined): Required<FieldNames> {
  const { fields } = checkOptions(caller, options, { fields: NAMES });
  const {
    requestId = 'request_id',
    traceId = 'trace_id',
    spanId = 'span_id',
    traceFlags = 'trace_flags',
  } = checkOptions(`${caller}, in "fields"`, fields, {
    requestId: NAME,
    traceId: NAME,
    spanId: NAME,
    traceFlags: NAME,
  });
  const names = [requestId, traceId, spanId, traceFlags];
  if (new Set(names).size < names.length) {
    throw new TypeError(
      `${caller}: the option "fields" must give each id a different name, but got ${JSON.stringify(names)}.`,
    );
  }
  return { requestId, traceId, spanId, traceFlags };
}

/** Adds underscores to `wanted` until the name is not taken. */
export function findFreeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  while (isTaken(name)) name += '_';
  return name;
}

/** Returns a function that gives the layout. It adds the keys that were declared since its last call. */
export function createLayout<Field>(
  ids: Required<FieldNames>,
  reserved: readonly string[],
  prepare: (name: string, wanted: string) => Field,
): () => Layout<Field> {
  const names = new Set<string>();
  // Assigning to `__proto__` makes no field.
  const isTaken = (name: string): boolean =>
    names.has(name) || reserved.includes(name) || name === '__proto__';
  function place(wanted: string): Field {
    const name = findFreeName(wanted, isTaken);
    names.add(name);
    return prepare(name, wanted);
  }
  const keys: Array<Layout<Field>['keys'][number]> = [];
  const layout = {
    requestId: place(ids.requestId),
    traceId: place(ids.traceId),
    spanId: place(ids.spanId),
    traceFlags: place(ids.traceFlags),
    keys,
    names,
  };
  const { loggedKeys } = shared;
  return () => {
    while (keys.length < loggedKeys.length) {
      const key = loggedKeys[keys.length]!;
      keys.push({ key, field: place(key.name) });
    }
    return layout;
  };
}
