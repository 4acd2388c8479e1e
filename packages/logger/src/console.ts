import { escaped, escapedForJson } from './escape';
import { fieldReader, type LogFields } from './fields';
import { fieldNames, type FieldOptions } from './layout';

// Node's trace(), assert(), table(), count(), group() and timers print through these.
const METHODS = ['log', 'info', 'warn', 'error', 'debug'] as const;
const PATCH = Symbol.for('throughline.console.v1');
const BARE_WORD = /^[\w.:/+@-]+$/;

type Reader = () => LogFields | undefined;

/** One for each console, however many calls and copies of the package there are. The newest reader is used. */
interface Patch {
  readonly readers: Reader[];
  readonly undo: () => void;
}

/** Quotes whatever could pass for another field, or for the end of them. */
function word(value: unknown): string {
  if (typeof value !== 'string') return escaped(JSON.stringify(value) ?? 'undefined');
  return BARE_WORD.test(value) ? value : `"${escapedForJson(value)}"`;
}

function withPrefix(fields: LogFields, args: unknown[]): unknown[] {
  const pairs = Object.keys(fields).map((name) => `${word(name)}=${word(fields[name])}`);
  const prefix = `[${pairs.join(' ')}]`;
  const [first, ...rest] = args;
  const isFormat = typeof first === 'string' && rest.length > 0;
  return isFormat ? [`%s ${first}`, prefix, ...rest] : ['%s', prefix, ...args];
}

function patch(target: Console): Patch {
  const readers: Reader[] = [];
  const restorers = METHODS.map((method) => {
    const original = target[method];
    function prefixed(this: unknown, ...args: unknown[]): void {
      const fields = readers.at(-1)?.();
      Reflect.apply(original, this, fields === undefined ? args : withPrefix(fields, args));
    }
    target[method] = prefixed;
    return (): void => {
      // Under a later patch, ours stays and passes calls on.
      if (target[method] === prefixed) target[method] = original;
    };
  });
  return { readers, undo: () => restorers.forEach((restore) => restore()) };
}

/** Starts each `console` line with the running code's fields, until `stop()`. */
export function bindConsole(options?: FieldOptions): { stop(): void } {
  const read = fieldReader(fieldNames('bindConsole()', options), [], String);
  const target: Console & { [PATCH]?: Patch } = console;
  const { readers, undo } = (target[PATCH] ??= patch(target));
  readers.push(read);
  return {
    stop(): void {
      if (!readers.includes(read)) return;
      readers.splice(readers.indexOf(read), 1);
      if (readers.length > 0) return;
      undo();
      delete target[PATCH];
    },
  };
}
