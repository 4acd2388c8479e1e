import { existingSpanIds, readScope } from '@throughline/core/internal';
import { escaped } from './escape';
import { fieldNames, layoutFor, type FieldNames, type FieldOptions } from './layout';
import { plain, type Text } from './plain';

/** The ids and the keys flagged `log`, by field name. */
export type LogFields = Record<string, unknown>;

/** Returns a function that reads the running code's fields into a new object, or gives `undefined` if there are none. */
export function fieldReader(
  ids: Required<FieldNames>,
  reserved: readonly string[],
  text: Text,
): () => LogFields | undefined {
  const currentLayout = layoutFor(ids, reserved, (name) => escaped(name));
  return () => {
    const scope = readScope();
    const span = existingSpanIds(scope);
    if (scope === undefined && span === undefined) return undefined;
    const layout = currentLayout();
    const fields: LogFields = {};
    if (scope !== undefined) fields[layout.requestId] = text(scope.id);
    if (span !== undefined) {
      fields[layout.traceId] = span.traceId;
      fields[layout.spanId] = span.spanId;
    }
    for (const { index, field } of layout.keys) {
      const value = scope?.values[index];
      if (value !== undefined) fields[field] = plain(value, text);
    }
    return fields;
  };
}

function readerFor(options: FieldOptions | undefined): () => LogFields | undefined {
  return fieldReader(fieldNames('logFields()', options), [], escaped);
}

const readDefaultFields = readerFor(undefined);

/** The running code's fields as a new object of plain data, for any logger. Call it at the log call, never later. */
export function logFields(options?: FieldOptions): LogFields {
  return (options === undefined ? readDefaultFields() : readerFor(options)()) ?? {};
}
