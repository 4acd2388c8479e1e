import { existingSpanIds, readScope, readValue } from '@throughline/core/internal';
import { escapeText } from './escape';
import { resolveFieldNames, createLayout, type FieldNames, type FieldOptions } from './layout';
import { toPlainData, type MapText } from './plain-data';

/** The ids and the keys flagged `log`, by field name. */
export type LogFields = Record<string, unknown>;

const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

/** Two hex digits, as in `traceparent`. OpenTelemetry's log transports link no line to its span without them. */
export function formatTraceFlags(flags: number): string {
  return HEX_BYTES[flags & 0xff]!;
}

/** Returns a function that reads the running code's fields into a new object, or gives `undefined` if there are none. */
export function createFieldReader(
  ids: Required<FieldNames>,
  reserved: readonly string[],
  text: MapText,
): () => LogFields | undefined {
  const currentLayout = createLayout(ids, reserved, (name) => escapeText(name));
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
      fields[layout.traceFlags] = formatTraceFlags(span.traceFlags);
    }
    for (const { key, field } of layout.keys) {
      const value = readValue(scope, key);
      if (value !== undefined) fields[field] = toPlainData(value, text);
    }
    return fields;
  };
}

function createDefaultReader(options: FieldOptions | undefined): () => LogFields | undefined {
  return createFieldReader(resolveFieldNames('logFields()', options), [], escapeText);
}

const readDefaultFields = createDefaultReader(undefined);

/**
 * The running code's fields as a new object of plain data, for any logger. It is empty outside a context.
 * Call it at the log call: a later step may run in another request.
 *
 * By default the ids are named `request_id`, `trace_id`, `span_id` and `trace_flags`.
 *
 * @example
 * ```ts
 * import { run } from 'throughline';
 * import { logFields } from 'throughline/logger';
 *
 * run({ id: 'job-1' }, () => console.log(JSON.stringify({ message: 'charged', ...logFields() })));
 * ```
 */
export function logFields(options?: FieldOptions): LogFields {
  return (options === undefined ? readDefaultFields() : createDefaultReader(options)()) ?? {};
}
