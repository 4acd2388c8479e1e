// Behind a slow transport, winston formats and writes an entry from the callback of an earlier one.
import { enter, patch, reportMoved, storage, type Scope } from '@throughline/core/internal';
import { forEachTransport, type LoggerStream } from './streams';

type Method = (this: unknown, ...args: unknown[]) => unknown;

const scopes = new WeakMap<object, Scope>();
const patched = new WeakSet<object>();

export function rememberScope(entry: object): void {
  const scope = storage.getStore();
  if (scope !== undefined) scopes.set(entry, scope);
}

/** A batch, or an entry that a format has replaced, has no known scope, and so runs in none. */
export function inEntryScope(original: Method): Method {
  return function (...args) {
    const scope = scopes.get(args[0] as object);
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
