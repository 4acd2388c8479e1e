// pino escapes each name of a logged object again for each line. A summary always has the same names, so this keeps them.
import { isPlainText } from '../escape';
import { collectRedactions, type ByField, type PinoLogger, type PinoSymbols } from './internals';

/** Gives an object's members as pino would print them, or `undefined` if pino has to do it. */
export type PrintFlat = (object: object, fieldNames: ReadonlySet<string>) => string | undefined;

let marked: object | undefined;

/** Marks the object of the next log call as a plain one with few names, whose values are mostly strings and numbers. */
export function markFlat(object: object): void {
  marked = object;
}

export function isMarkedFlat(object: object): boolean {
  return object === marked;
}

/** For the loggers that share the serializers and redaction paths of `logger`. */
export function createFlatPrinter(logger: PinoLogger, symbols: PinoSymbols): PrintFlat {
  if (logger[symbols.nestedKey]) return () => undefined;
  const serializers = logger[symbols.serializers] as ByField<unknown>;
  const errorKey = logger[symbols.errorKey];
  const redactionsFor = collectRedactions(logger, symbols);
  /** The text before each name's value. It is empty for a name whose value pino may change. */
  const labels = new Map<string, string>();

  function addLabel(name: string): string {
    const isChanged =
      serializers[name] !== undefined || name === errorKey || redactionsFor([name]).length > 0;
    const label = isChanged ? '' : `,${JSON.stringify(name)}:`;
    labels.set(name, label);
    return label;
  }

  return (object, fieldNames) => {
    let text = '';
    for (const name in object) {
      const value = (object as Record<string, unknown>)[name];
      if (value === undefined) continue;
      const label = labels.get(name) ?? addLabel(name);
      if (label === '' || fieldNames.has(name)) return undefined;
      if (typeof value === 'string' && isPlainText(value)) text += `${label}"${value}"`;
      else if (Number.isFinite(value)) text += label + (value as number);
      else return undefined;
    }
    return text;
  };
}
