// Behind a slow transport, winston formats and writes an entry from the callback of an earlier one.
import { enter, patch, reportMoved, storage, type Scope } from '@throughline/core/internal';
import { isEntry } from './copy';
import { forEachTransport, type LoggerStream } from './streams';

type Method = (this: unknown, ...args: unknown[]) => unknown;

/** Its constructor returns the object that it is given, so a subclass adds its private fields to that object. */
const Existing = function (object: object): object {
  return object;
} as unknown as new (object: object) => object;

/** A private field is as hidden from formats as a WeakMap is, and far cheaper to set for each entry. */
class EntryScope extends Existing {
  readonly #scope = storage.getStore();

  static read(entry: unknown): Scope | undefined {
    return isEntry(entry) && #scope in entry ? entry.#scope : undefined;
  }
}

const patched = new WeakSet<object>();

/** Ties a new entry to the running code's scope. */
export function rememberScope(entry: object): void {
  if (EntryScope.read(entry) === undefined) new EntryScope(entry);
}

/** A batch, or an entry that a format has replaced, has no known scope, and so runs in none. */
export function inEntryScope(original: Method): Method {
  return function (...args) {
    const scope = EntryScope.read(args[0]);
    return scope === storage.getStore()
      ? Reflect.apply(original, this, args)
      : enter(scope, undefined, original, this, args);
  };
}

function patchSteps(stream: object, required: string, optional?: string): void {
  if (patched.has(stream)) return;
  patched.add(stream);
  const methods = stream as Record<string, Method>;
  if (typeof methods[required] !== 'function') {
    reportMoved(
      "winston's stream API",
      'no line is held, and a format or transport that runs late may see another request in current()',
    );
  }
  for (const name of [required, optional])
    if (name !== undefined && typeof methods[name] === 'function') patch(methods, name, inEntryScope);
}

/** Makes a logger's formats and transports run in their entry's context, or in none. */
export function runLateWorkInScope(logger: LoggerStream): void {
  patchSteps(logger, '_transform');
  forEachTransport(logger, (transport) => patchSteps(transport, '_write', '_writev'));
}
