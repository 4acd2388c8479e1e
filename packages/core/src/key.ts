import { readScope } from './context';
import { BOOLEAN, checkArgument, checkOptions, NAME } from './options';
import type { Scope } from './scope';
import { shared } from './shared';

/** Where a key's value may go. With no flag, it stays private. */
export interface KeyFlags {
  /** Add it to log lines. */
  readonly log?: boolean;
  /** Add it to spans. */
  readonly span?: boolean;
  /** Send it to other services, queues and threads. */
  readonly propagate?: boolean;
}

/** A typed slot in the context. */
export interface Key<T> {
  readonly name: string;
  /** The value, or `undefined` if it is not set or there is no context. */
  readonly get: () => T | undefined;
  /** The value; throws if it is not set or there is no context. */
  readonly require: () => T;
  /** Sets the value for the rest of this scope; throws if there is no context. */
  readonly set: (value: T) => void;
}

export interface DeclaredKey extends Key<unknown>, Required<KeyFlags> {
  readonly index: number;
}

export function writeValue(scope: Scope, { index, log }: DeclaredKey, value: unknown): void {
  if (!scope.ownsValues) {
    scope.values = scope.values.slice();
    scope.ownsValues = true;
  }
  scope.values[index] = value;
  if (log) scope.logCache = undefined;
}

function outsideContext(action: string, name: string): Error {
  return new Error(
    `Cannot ${action} ${JSON.stringify(name)}: this code runs outside any context.\n` +
      'Likely cause: it runs before requestContext(), or a pool or emitter called it.\n' +
      'Fix: mount requestContext() first, or wrap the callback in bind(). For a job, use run().',
  );
}

function notSet(name: string, scope: Scope): Error {
  return new Error(
    `Cannot read ${JSON.stringify(name)}: it is not set in ${scope.name} (${JSON.stringify(scope.id)}).\n` +
      'Likely cause: this code runs before set(), or set() ran in a nested run(), whose writes stay inside.\n' +
      'Fix: set it earlier, or use get() if it is optional. background() keeps a private key only if `keep` lists it.',
  );
}

function declare(name: string, flags: Required<KeyFlags>): DeclaredKey {
  const index = shared.keys.size;
  const declared: DeclaredKey = Object.freeze({
    name,
    index,
    ...flags,
    get: (): unknown => readScope()?.values[index],
    require(): unknown {
      const scope = readScope();
      if (scope === undefined) throw outsideContext('read', name);
      const value = scope.values[index];
      if (value === undefined) throw notSet(name, scope);
      return value;
    },
    set(value: unknown): void {
      const scope = readScope();
      if (scope === undefined) throw outsideContext('set', name);
      writeValue(scope, declared, value);
    },
  });
  shared.keys.set(name, declared);
  if (flags.log) shared.loggedKeys.push(declared);
  return declared;
}

const FLAG_RULES = { log: BOOLEAN, span: BOOLEAN, propagate: BOOLEAN };

function describeFlags({ log, span, propagate }: Required<KeyFlags>): string {
  return `{ log: ${log}, span: ${span}, propagate: ${propagate} }`;
}

/** Declares a key. The same name gives the same key, in every module and every copy of the package. */
export function key<T>(name: string, flags?: KeyFlags): Key<T> {
  checkArgument('key()', 'the name', name, NAME);
  const { log = false, span = false, propagate = false } = checkOptions('key()', flags, FLAG_RULES);
  const wanted = { log, span, propagate };
  const declared = shared.keys.get(name) ?? declare(name, wanted);
  if (describeFlags(declared) !== describeFlags(wanted)) {
    throw new TypeError(
      `Cannot declare ${JSON.stringify(name)} with ${describeFlags(wanted)}: it is already declared with ${describeFlags(declared)}.\n` +
        'Fix: declare it in one module and import it from there, or give this key another name.',
    );
  }
  return declared as Key<T>;
}
