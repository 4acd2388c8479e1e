import { readScope } from './context';
import { BOOLEAN, checkArgument, checkOptions, FUNCTION, NAME } from './options';
import { overrideKey } from './override';
import type { Scope } from './scope';
import { settle, type RunResult } from './settle';
import { getRun, shared, storage } from './shared';
import { readValue } from './values';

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
  /**
   * Gives the key this value for `fn` and all that it starts, and returns what `fn` returns. Other keys still read and
   * write the scope around it. Throws if there is no context.
   *
   * @example
   * ```ts
   * import { key, run } from 'throughline';
   *
   * const locale = key<string>('locale');
   * run(() => {
   *   locale.set('en');
   *   locale.with('fr', () => console.log(locale.get())); // fr
   *   console.log(locale.get()); // en
   * });
   * ```
   */
  readonly with: <Result>(value: T, fn: () => Result) => RunResult<Result>;
}

export interface DeclaredKey extends Key<unknown>, Required<KeyFlags> {
  readonly index: number;
}

function ignore(): void {}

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
  const declared: DeclaredKey = Object.freeze({
    name,
    index: shared.keys.size,
    ...flags,
    get: (): unknown => readValue(readScope(), declared),
    require(): unknown {
      const scope = readScope();
      if (scope === undefined) throw outsideContext('read', name);
      const value = readValue(scope, declared);
      if (value === undefined) throw notSet(name, scope);
      return value;
    },
    set(value: unknown): void {
      const scope = readScope();
      if (scope === undefined) throw outsideContext('set', name);
      scope.write(declared, value);
    },
    with<Result>(value: unknown, fn: () => Result): RunResult<Result> {
      checkArgument('key.with()', 'the second argument', fn, FUNCTION);
      const scope = readScope();
      if (scope === undefined) throw outsideContext('set', name);
      const inner = overrideKey(scope, declared, value);
      return getRun().call(storage, inner, settle, fn, ignore, false) as RunResult<Result>;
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

/**
 * Declares a key. The same name gives the same key, in every module and every copy of the package.
 * Each flag is false by default, so its value reaches no log line, span or other service.
 *
 * @example
 * ```ts
 * import { key, run } from 'throughline';
 *
 * const tenant = key<string>('tenant', { log: true });
 * run(() => {
 *   tenant.set('acme');
 *   console.log(tenant.require());
 * });
 * ```
 */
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
