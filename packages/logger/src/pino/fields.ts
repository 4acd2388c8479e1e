import { existingSpanIds, readValue, reportOnce, type Scope, type SpanIds } from '@throughline/core/internal';
import { escapeText, escapeJsonText } from '../escape';
import { formatTraceFlags } from '../fields';
import { createLayout, type FieldNames, type Layout } from '../layout';
import { createFlatPrinter, type PrintFlat } from './flat-object';
import {
  ownEntry,
  collectRedactions,
  type ByField,
  type PinoLogger,
  type PinoSymbols,
  type Redact,
} from './internals';
import { toPlainData, UNREADABLE } from '../plain-data';

/** Gives a field as JSON text, comma first, or nothing if it is to be left out. `isPlain` text needs no escaping. */
type Field = (value: unknown, isPlain?: boolean) => string;

/** How fields are printed by the loggers that share one set of serializers and redaction paths. */
export interface Style {
  readonly serializers: ByField<unknown>;
  readonly stringifiers: unknown;
  readonly layout: () => Layout<Field>;
  readonly printFlat: PrintFlat;
}

/** A scope's fields in one style. It lives in `scope.logCache`, until a logged key is set. */
export interface Rendering {
  readonly style: Style;
  readonly layout: Layout<Field>;
  readonly id: string;
  readonly primitives: string;
  /** Keys that hold objects, which can change with no set(). */
  readonly objects: Layout<Field>['keys'] | undefined;
  span: SpanIds | undefined;
  /** `id`, the ids of `span`, and `primitives`. */
  json: string;
  /** The last logger's bindings that were checked, and use none of the fields' names. */
  checkedBindings: string | undefined;
}

function toJson(data: unknown, redactions: Redact[]): string | undefined {
  let json: string | undefined = JSON.stringify(data);
  for (const redact of redactions) json &&= redact(JSON.parse(json));
  return json;
}

export function createStyle(
  ids: Required<FieldNames>,
  reserved: readonly string[],
  logger: PinoLogger,
  symbols: PinoSymbols,
): Style {
  const serializers = logger[symbols.serializers] as Style['serializers'];
  const redactionsFor = collectRedactions(logger, symbols);

  function prepare(name: string, wanted: string): Field {
    const label = `,"${escapeJsonText(name)}":`;
    const labelAndQuote = `${label}"`;
    // A key that was renamed, such as `err` to `err_`, skips the serializer for its old name, but not its redaction.
    const serialize = ownEntry(serializers, name);
    const redactions = redactionsFor(name === wanted ? [name] : [name, wanted]);
    function anyValue(value: unknown): string {
      try {
        const data = toPlainData(serialize ? serialize(value) : value, String);
        const json = toJson(data, redactions);
        return json === undefined ? '' : label + escapeText(json);
      } catch (error) {
        reportOnce(`The serializer or censor for the log field ${JSON.stringify(name)} failed.`, error);
        return `${labelAndQuote}${UNREADABLE}"`;
      }
    }
    if (serialize || redactions.length > 0) return anyValue;
    return (value, isPlain) =>
      typeof value === 'string'
        ? labelAndQuote + (isPlain ? value : escapeJsonText(value)) + '"'
        : anyValue(value);
  }

  return {
    serializers,
    stringifiers: logger[symbols.stringifiers],
    layout: createLayout(ids, reserved, prepare),
    printFlat: createFlatPrinter(logger, symbols),
  };
}

function render(scope: Scope | undefined, style: Style): Rendering {
  const layout = style.layout();
  // A request's id has passed `isSafeId`. That of a job or a nested scope may be any text.
  const id = scope === undefined ? '' : layout.requestId(scope.id, scope.httpMethod !== undefined);
  let parts: string[] | undefined;
  let objects: Array<Layout<Field>['keys'][number]> | undefined;
  for (const slot of layout.keys) {
    const value = readValue(scope, slot.key);
    if (typeof value === 'object' && value !== null) (objects ??= []).push(slot);
    else if (value !== undefined) (parts ??= []).push(slot.field(value));
  }
  // join() gives one flat string. The pieces that += leaves would be walked again for each line.
  const primitives = parts?.join('') ?? '';
  const json = id + primitives;
  return { style, layout, id, primitives, objects, span: undefined, json, checkedBindings: undefined };
}

export function getRendering(scope: Scope | undefined, style: Style): Rendering {
  if (scope === undefined) return render(scope, style);
  const cached = scope.logCache as Rendering | undefined;
  return cached?.style === style ? cached : (scope.logCache = render(scope, style));
}

/** The fields for a line that is being logged now. */
export function renderFields(rendering: Rendering, scope: Scope | undefined): string {
  const span = existingSpanIds(scope);
  if (span !== rendering.span) {
    const { layout, id, primitives } = rendering;
    rendering.span = span;
    rendering.json =
      span === undefined
        ? id + primitives
        : [
            id,
            layout.traceId(span.traceId),
            layout.spanId(span.spanId),
            layout.traceFlags(formatTraceFlags(span.traceFlags), true),
            primitives,
          ].join('');
  }
  let { json } = rendering;
  if (rendering.objects !== undefined)
    for (const { key, field } of rendering.objects) json += field(readValue(scope, key));
  return json;
}
