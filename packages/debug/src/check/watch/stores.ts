import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks';
import type { Scope } from '@throughline/core/internal';
import { captureStack, resolveSite } from '@throughline/frames';
import { replace } from '../replace';
import { markForLeaving, markForScope, markForValue } from './contexts';
import { marks, type Mark } from './mark';
import { noteRead } from './reads';
import { adoptIfOurs } from './scopes';

type Storage = AsyncLocalStorage<unknown>;
type Callback = (...args: unknown[]) => unknown;

/** A store that is checked: Throughline's, or one that the application's own code enters. */
interface Checked {
  readonly number: number;
  readonly isOurs: boolean;
}

/** Follows every checked store with a mark, and hears of reads from the application's own. */
export function watchStores(): () => void {
  const known = new WeakMap<Storage, Checked | undefined>();
  let stores = 0;
  /** Node's own methods call each other. */
  let inNode = false;

  // The stores of test runners and tracing libraries follow rules of their own.
  function classify(storage: Storage, below: Function): Checked | undefined {
    if (known.has(storage)) return known.get(storage);
    const number = ++stores;
    const isOurs = adoptIfOurs(storage, number);
    const caller = captureStack(3, below).find(({ file }) => file !== '');
    known.set(
      storage,
      isOurs || (caller && resolveSite(caller).kind === 'user') ? { number, isOurs } : undefined,
    );
    return known.get(storage);
  }

  function markFor({ number, isOurs }: Checked, value: unknown): Mark {
    return isOurs ? markForScope(value as Scope | undefined, number) : markForValue(value, number);
  }

  function call(callback: Callback, args: unknown[]): unknown {
    inNode = false;
    try {
      return callback(...args);
    } finally {
      inNode = true;
    }
  }

  /** Calls one of Node's methods, which calls `callback` in turn, under `mark`. */
  function through(
    mark: Mark,
    method: (inner: Callback) => unknown,
    callback: Callback,
    args: unknown[],
  ): unknown {
    const before = inNode;
    inNode = true;
    try {
      return marks.run(mark, method, () => call(callback, args));
    } finally {
      inNode = before;
    }
  }

  const storage = AsyncLocalStorage.prototype as unknown as Record<
    string,
    (this: Storage, ...args: never[]) => unknown
  >;
  const resource = AsyncResource.prototype as unknown as Record<string, (...args: never[]) => unknown>;
  const undo = [
    replace(
      storage,
      'run',
      (original) =>
        function run(value: unknown, callback: Callback, ...args: unknown[]) {
          const checked = inNode ? undefined : classify(this, run);
          if (checked === undefined) return Reflect.apply(original, this, [value, callback, ...args]);
          return through(
            markFor(checked, value),
            (inner) => Reflect.apply(original, this, [value, inner]),
            callback,
            args,
          );
        },
    ),
    replace(
      storage,
      'exit',
      (original) =>
        function exit(callback: Callback, ...args: unknown[]) {
          if (known.get(this) === undefined) return Reflect.apply(original, this, [callback, ...args]);
          return through(markForLeaving(), (inner) => Reflect.apply(original, this, [inner]), callback, args);
        },
    ),
    replace(
      storage,
      'enterWith',
      (original) =>
        function enterWith(value: unknown) {
          const checked = inNode ? undefined : classify(this, enterWith);
          if (checked !== undefined) marks.enterWith(markFor(checked, value));
          return Reflect.apply(original, this, [value]);
        },
    ),
    replace(
      storage,
      'getStore',
      (original) =>
        function getStore() {
          const checked = inNode ? undefined : known.get(this);
          if (checked?.isOurs === false) noteRead(checked.number);
          return original.call(this);
        },
    ),
    // Entering a snapshot that has no context is how detach() leaves one.
    replace(
      resource,
      'runInAsyncScope',
      (original) =>
        function runInAsyncScope(this: AsyncResource, callback: Callback, self: unknown, ...args: unknown[]) {
          const leaving = markForLeaving();
          if (leaving.left === undefined) return Reflect.apply(original, this, [callback, self, ...args]);
          const inside = (): unknown => {
            const mark = marks.getStore();
            if (mark?.owner ?? mark?.left) return Reflect.apply(callback, self, args);
            return marks.run(leaving, () => Reflect.apply(callback, self, args));
          };
          return Reflect.apply(original, this, [inside]);
        },
    ),
  ];
  return () => undo.forEach((restore) => restore());
}
