import { patch, reportMoved, RUNTIME } from '@throughline/core/internal';
import { escapeText, escapeJsonText } from './escape';
import { createFieldReader, type LogFields } from './fields';
import { resolveFieldNames, type FieldOptions } from './layout';

// Node's trace(), assert(), table(), count(), group() and timers print through these.
const METHODS = ['log', 'info', 'warn', 'error', 'debug'] as const;
const PATCH = Symbol.for('throughline.console.v1');
const BARE_WORD = /^[\w.:/+@-]+$/;

type Reader = () => LogFields | undefined;

/** One for each console, however many calls and copies of the package there are. The newest reader is used. */
interface ConsolePatch {
  readonly readers: Reader[];
  readonly undo: ReadonlyArray<() => void>;
}

/** Quotes whatever could pass for another field, or for the end of them. */
function formatWord(value: unknown): string {
  if (typeof value !== 'string') return escapeText(JSON.stringify(value) ?? 'undefined');
  return BARE_WORD.test(value) ? value : `"${escapeJsonText(value)}"`;
}

function withPrefix(fields: LogFields, args: unknown[]): unknown[] {
  const pairs = Object.keys(fields).map((name) => `${formatWord(name)}=${formatWord(fields[name])}`);
  const prefix = `[${pairs.join(' ')}]`;
  const [first, ...rest] = args;
  const isFormat = typeof first === 'string' && rest.length > 0;
  return isFormat ? [`%s ${first}`, prefix, ...rest] : ['%s', prefix, ...args];
}

/** Node does not promise that its other methods print through `METHODS`, so this tries three on a silent console. */
function checkDerivedMethods(): void {
  const { Console } = process.getBuiltinModule('node:console');
  const { PassThrough } = process.getBuiltinModule('node:stream');
  const silent = new Console(new PassThrough());
  let calls = 0;
  for (const method of METHODS) silent[method] = () => calls++;
  silent.trace();
  silent.assert(false);
  silent.count();
  if (calls < 3) reportMoved("Node's console", 'lines from trace(), assert() and count() may have no fields');
}

function patchConsole(target: Console): ConsolePatch {
  if (RUNTIME === 'node') checkDerivedMethods();
  const readers: Reader[] = [];
  const undo = METHODS.map((method) =>
    patch(
      target,
      method,
      (original) =>
        function (this: unknown, ...args: unknown[]): void {
          const fields = readers.at(-1)?.();
          Reflect.apply(original, this, fields === undefined ? args : withPrefix(fields, args));
        },
    ),
  );
  return { readers, undo };
}

/**
 * Starts each `console` line with the running code's fields, until `stop()`.
 *
 * By default the ids are named `request_id`, `trace_id`, `span_id` and `trace_flags`.
 *
 * @example
 * ```ts
 * import { run } from 'throughline';
 * import { bindConsole } from 'throughline/logger';
 *
 * const binding = bindConsole();
 * run({ id: 'job-1' }, () => console.log('charged')); // [request_id=job-1] charged
 * binding.stop();
 * ```
 */
export function bindConsole(options?: FieldOptions): { stop(): void } {
  const read = createFieldReader(resolveFieldNames('bindConsole()', options), [], String);
  const target: Console & { [PATCH]?: ConsolePatch } = console;
  const { readers, undo } = (target[PATCH] ??= patchConsole(target));
  readers.push(read);
  return {
    stop(): void {
      if (!readers.includes(read)) return;
      readers.splice(readers.indexOf(read), 1);
      if (readers.length > 0) return;
      for (const restore of undo) restore();
      delete target[PATCH];
    },
  };
}
