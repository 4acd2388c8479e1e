import { readScope, type Scope } from '@throughline/core/internal';
import { HELD_FIELD } from '../hold/options';
import { createNameTest, parseNames, withoutRepeats } from './json-text';
import type { FieldNames } from '../layout';
import { renderFields, getRendering, createStyle, type Rendering, type Style } from './fields';
import { isMarkedFlat } from './flat-object';
import type { AsJson, PinoLogger, PinoSymbols } from './internals';

const HELD_LABEL = `,"${HELD_FIELD}":`;

/** The names that pino and the tools that read its lines give a meaning to. */
function reservedNames(root: PinoLogger, symbols: PinoSymbols, time: string): string[] {
  const levels = Object.values(root[symbols.lsCache] as Record<number, string>);
  const base = parseNames(`{${root[symbols.chindings] as string}}`);
  return [
    ...levels.flatMap((level) => parseNames(`${level}${time}}`)),
    ...base.filter((name) => name === 'pid' || name === 'hostname'),
    ...[symbols.messageKey, symbols.errorKey, symbols.nestedKey].map((symbol) => root[symbol] as string),
  ];
}

function withoutRepeatedFields(line: string, fields: string): string {
  return withoutRepeats(line, new Set(parseNames(`{${fields}}`)));
}

function textAfter(line: string, fields: string): string {
  return line.slice(line.indexOf(fields) + fields.length);
}

function hasAnyName(object: object, names: ReadonlySet<string>): boolean {
  for (const name in object) if (names.has(name)) return true;
  return false;
}

export interface LineMaker {
  /** Takes the place of pino's asJson, and adds the running code's fields. */
  readonly asJson: AsJson;
  /** The scope's fields as JSON text, for a line that is made later. */
  readFields(logger: PinoLogger, scope: Scope, time: string): string;
  /** Makes a line with those fields, marked as held. */
  makeHeld(logger: PinoLogger, fields: string, ...call: Parameters<AsJson>): string;
}

/**
 * The fields go into a line as ready text, after the time. With a mixin, pino would merge and serialise them again for
 * each line, print them beside a binding of the same name, and put them under `nestedKey`.
 */
export function createLineMaker(
  root: PinoLogger,
  symbols: PinoSymbols,
  ids: Required<FieldNames>,
): LineMaker {
  const asJson = root[symbols.asJson] as AsJson;
  const mayHaveName = createNameTest();
  const styles = new WeakMap<object, Style>();
  let reserved: string[] | undefined;
  let lastStyle: Style | undefined;
  /** The latest bindings that use none of these names. A logger that all requests share is checked once. */
  let checked: { bindings?: string; names?: ReadonlySet<string>; count?: number } = {};

  // A child may have serializers and redaction paths of its own.
  function styleFor(logger: PinoLogger, time: string): Style {
    const serializers = logger[symbols.serializers] as Style['serializers'];
    const stringifiers = logger[symbols.stringifiers];
    if (lastStyle?.serializers === serializers && lastStyle.stringifiers === stringifiers) return lastStyle;
    lastStyle = styles.get(serializers);
    if (lastStyle === undefined || lastStyle.stringifiers !== stringifiers) {
      lastStyle = createStyle(ids, (reserved ??= reservedNames(root, symbols, time)), logger, symbols);
      styles.set(serializers, lastStyle);
    }
    return lastStyle;
  }

  function bindingsAreDistinct(bindings: string, rendering: Rendering): boolean {
    const { names } = rendering.layout;
    if (bindings === rendering.checkedBindings) return true;
    // Names are only ever added.
    if (bindings !== checked.bindings || names !== checked.names || names.size !== checked.count) {
      if (mayHaveName(bindings, names)) return false;
      checked = { bindings, names, count: names.size };
    }
    rendering.checkedBindings = bindings;
    return true;
  }

  /** pino prints bindings just before the call's object, so ready text can take that object's place. */
  function asJsonWithText(
    logger: PinoLogger,
    text: string,
    message: unknown,
    level: number,
    time: string,
  ): string {
    const bindings = logger[symbols.chindings] as string;
    logger[symbols.chindings] = bindings + text;
    try {
      return asJson.call(logger, {}, message, level, time);
    } finally {
      logger[symbols.chindings] = bindings;
    }
  }

  const asJsonWithFields: AsJson = function (object, message, level, time) {
    const scope = readScope();
    const rendering = getRendering(scope, styleFor(this, time));
    const fields = renderFields(rendering, scope);
    const { names } = rendering.layout;
    const hasFormatter = (this[symbols.formatters] as { log?: unknown }).log !== undefined;
    const text = isMarkedFlat(object) && !hasFormatter ? rendering.style.printFlat(object, names) : undefined;
    const line =
      text === undefined
        ? asJson.call(this, object, message, level, time + fields)
        : asJsonWithText(this, text, message, level, time + fields);
    if (fields === '') return line;
    // A `log` formatter can add any name, so what it gave has to be found in the line.
    const mayRepeat = hasFormatter
      ? mayHaveName(textAfter(line, fields), names)
      : (text === undefined && hasAnyName(object, names)) ||
        !bindingsAreDistinct(this[symbols.chindings] as string, rendering);
    return mayRepeat ? withoutRepeatedFields(line, fields) : line;
  };

  return {
    asJson: asJsonWithFields,
    readFields: (logger, scope, time) => renderFields(getRendering(scope, styleFor(logger, time)), scope),
    makeHeld(logger, scopeFields, object, message, level, time) {
      const fields = `${HELD_LABEL}true${scopeFields}`;
      const line = asJson.call(logger, object, message, level, time + fields);
      const rest = textAfter(line, fields);
      const mayRepeat =
        (scopeFields + rest).includes(HELD_LABEL) || mayHaveName(rest, styleFor(logger, time).layout().names);
      return mayRepeat ? withoutRepeatedFields(line, fields) : line;
    },
  };
}
