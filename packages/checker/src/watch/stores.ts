import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks';
import type { Scope } from '@throughline/core/internal';
import { captureStack, resolveSite } from '@throughline/probe';
import { replace } from '../replace';
import { markForLeaving, markForScope, markForValue } from './contexts';
import { marks, type Mark } from './mark';
import { noteRead } from './reads';
import { adoptIfOurs } from './scopes';

type Callback = (...args: unknown[]) => unknown;
type Method = (this: object, ...args: never[]) => unknown;

/** A store that is checked: Throughline's, or one that the application's own code enters. */
interface Checked {
  readonly number: number;
  readonly isOurs: boolean;
}

/** `undefined` for the stores of test runners and tracing libraries, which follow rules of their own. */
let known = new WeakMap<object, Checked | undefined>();
let stores = 0;
/** Node's own methods call each other. */
let inNode = false;

/** Ours is recognised at its first use of any kind, so that the observer is there before the first context starts. */
function recognise(storage: object): Checked | undefined {
  if (inNode) return undefined;
  if (!known.has(storage) && adoptIfOurs(storage, stores + 1))
    known.set(storage, { number: ++stores, isOurs: true });
  return known.get(storage);
}

/** Any other store is judged by who first enters it. `below` is the method that they called. */
function classify(storage: object, below: Function): Checked | undefined {
  const checked = recognise(storage);
  if (inNode || known.has(storage)) return checked;
  const caller = captureStack(3, below).find(({ file }) => file !== '');
  known.set(
    storage,
    caller && resolveSite(caller).kind === 'user' ? { number: ++stores, isOurs: false } : undefined,
  );
  return known.get(storage);
}

function markFor({ number, isOurs }: Checked, value: unknown): Mark {
  return isOurs ? markForScope(value as Scope | undefined, number) : markForValue(value, number);
}

function withInNode(value: boolean, callback: Callback, args: unknown[]): unknown {
  const before = inNode;
  inNode = value;
  try {
    return callback(...args);
  } finally {
    inNode = before;
  }
}

/** Calls one of Node's methods, which calls `callback` in turn, under `mark`. */
function under(
  mark: Mark,
  method: (inner: Callback) => unknown,
  callback: Callback,
  args: unknown[],
): unknown {
  return marks.run(mark, withInNode, true, method as Callback, [
    withInNode.bind(undefined, false, callback, args),
  ]);
}

function wrapRun(original: Method): Method {
  return function run(value: unknown, callback: Callback, ...args: unknown[]) {
    const checked = classify(this, run);
    if (checked === undefined) return Reflect.apply(original, this, [value, callback, ...args]);
    return under(
      markFor(checked, value),
      (inner) => Reflect.apply(original, this, [value, inner]),
      callback,
      args,
    );
  };
}

function wrapExit(original: Method): Method {
  return function exit(callback: Callback, ...args: unknown[]) {
    if (recognise(this) === undefined) return Reflect.apply(original, this, [callback, ...args]);
    return under(markForLeaving(), (inner) => Reflect.apply(original, this, [inner]), callback, args);
  };
}

function wrapEnterWith(original: Method): Method {
  return function enterWith(value: unknown) {
    const checked = classify(this, enterWith);
    if (checked !== undefined) marks.enterWith(markFor(checked, value));
    return Reflect.apply(original, this, [value]);
  };
}

function wrapGetStore(original: Method): Method {
  return function getStore() {
    const checked = recognise(this);
    // Throughline looks into its store for its own ends too, and tells observers which reads are the application's.
    if (checked?.isOurs === false) noteRead(checked.number);
    return original.call(this);
  };
}

/** Entering a snapshot that has no context is how detach() leaves one. */
function wrapRunInAsyncScope(original: Method): Method {
  return function runInAsyncScope(callback: Callback, self: unknown, ...args: unknown[]) {
    const leaving = markForLeaving();
    if (leaving.left === undefined) return Reflect.apply(original, this, [callback, self, ...args]);
    const call = (): unknown => Reflect.apply(callback, self, args);
    const inside = (): unknown => {
      const mark = marks.getStore();
      return (mark?.owner ?? mark?.left) ? call() : marks.run(leaving, call);
    };
    return Reflect.apply(original, this, [inside]);
  };
}

/** Follows every checked store with a mark, and hears of reads from the application's own. */
export function watchStores(): () => void {
  const storage: Record<'run' | 'exit' | 'enterWith' | 'getStore', Method> = AsyncLocalStorage.prototype;
  const resource: Record<'runInAsyncScope', Method> = AsyncResource.prototype;
  const undo = [
    replace(storage, 'run', wrapRun),
    replace(storage, 'exit', wrapExit),
    replace(storage, 'enterWith', wrapEnterWith),
    replace(storage, 'getStore', wrapGetStore),
    replace(resource, 'runInAsyncScope', wrapRunInAsyncScope),
  ];
  return () => {
    for (const restore of undo) restore();
    known = new WeakMap();
  };
}
