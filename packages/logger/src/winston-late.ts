// Behind a slow transport, winston formats and writes an entry from the callback of an earlier one.
import { enter, storage, type Scope } from '@throughline/core/internal';

type Method = (this: unknown, ...args: unknown[]) => unknown;

export interface WinstonStream {
  readonly transports: readonly object[];
  pipe(transport: object, ...rest: unknown[]): unknown;
}

const scopes = new WeakMap<object, Scope>();
const confined = new WeakSet<object>();

export function noteScope(entry: object): void {
  const scope = storage.getStore();
  if (scope !== undefined) scopes.set(entry, scope);
}

/** A batch, or an entry that a format has replaced, is in no context. */
function confine(stream: object, names: readonly string[]): void {
  if (confined.has(stream)) return;
  confined.add(stream);
  const methods = stream as Record<string, Method | null | undefined>;
  for (const name of names) {
    const original = methods[name];
    if (!original) continue;
    methods[name] = function (...args) {
      const scope = scopes.get(args[0] as object);
      return scope === storage.getStore()
        ? Reflect.apply(original, this, args)
        : enter(scope, undefined, original, this, args);
    };
  }
}

/** Makes a logger's formats and transports run in their entry's context, or in none. */
export function confineLateWork(logger: WinstonStream): void {
  const confineTransport = (transport: object): void => confine(transport, ['_write', '_writev']);
  confine(logger, ['_transform']);
  logger.transports.forEach(confineTransport);
  const { pipe } = logger;
  logger.pipe = function (transport, ...rest) {
    confineTransport(transport);
    return pipe.call(this, transport, ...rest);
  };
}
