// What rewritten code and the running checker agree on.

/** How a write is made: `a = v`, `a.b = v`, `a[b] = v`, `a.setB(v)`, `Object.assign(a, v)`, `a.push(v)` or `a.clear()`. */
export type WriteAction = 'variable' | 'property' | 'entry' | 'setter' | 'merge' | 'add' | 'clear';

/** What the source says of a site. A site is a function, a wait, or an expression that has a hook. */
export interface SiteDetails {
  /** The name of the function, or of the property, variable or method that the expression uses. */
  readonly name?: string | undefined;

  /** For a function: the row of the function around it. */
  readonly parent?: number | undefined;
  /** How many functions outwards is the nearest whose variables it uses; missing if it uses none. */
  readonly captureDistance?: number | undefined;
  /** It neither waits nor makes closures. */
  readonly isLeaf?: boolean | undefined;
  /** Going by its parameters, it can answer a request or pass it on. */
  readonly isHandler?: boolean | undefined;
  readonly isGenerator?: boolean | undefined;
  /** It branches on the result of a call, which may be a read of the context. */
  readonly testsCall?: boolean | undefined;

  /** The rows of the calls and waits that go into the value, each with the property that is taken from it. */
  readonly sources?: ReadonlyArray<readonly [row: number, field?: string]> | undefined;
  /** For a variable: how many functions outwards it is declared. Missing for one of the module. */
  readonly scope?: number | undefined;
  /** The properties that lead from a variable, or `this`, to the receiver of a call or the object of a write. */
  readonly path?: readonly string[] | undefined;
  /** For `queue.shift()` in a loop, or a loop over a batch: how many more lines the loop has. */
  readonly loopLines?: number | undefined;
  /** For a wait: it is repeated until a condition holds, and not once for each item of some data. */
  readonly isPolling?: boolean | undefined;
  /** For an argument: the call is `on()` or its like. */
  readonly addsListener?: boolean | undefined;

  /** The function takes the collection of this name as a batch, and starts a new one. The site has no hook. */
  readonly isSwap?: boolean | undefined;

  readonly action?: WriteAction | undefined;
  /** A parameter that holds the request goes into the value. */
  readonly fromRequest?: boolean | undefined;
  /** A parameter of its own function goes into the value. */
  readonly fromParameter?: boolean | undefined;
  /** The value is an empty collection, to be filled later. */
  readonly isReset?: boolean | undefined;
  /** The key is a literal or a constant of the module. */
  readonly hasFixedKey?: boolean | undefined;
  /** The object is `this`. */
  readonly isOwnField?: boolean | undefined;
  /** The object was awaited, as one from a pool is. */
  readonly isAwaitedObject?: boolean | undefined;
}

/** `file` is an index into the table's files. */
export type SiteRow = [file: number, line: number, details?: SiteDetails];

/** The name of a site that reads all of an object, or writes all of a collection. */
export const CONTENTS = '[*]';
/** The name of a site that reads the last item of an array. */
export const LAST_ITEM = '[-1]';

export const VALUE_HOOKS = [
  'binding',
  'wait',
  'yield',
  'read',
  'load',
  'result',
  'returns',
  'pass',
  'target',
  'key',
  'write',
] as const;
export type ValueHook = (typeof VALUE_HOOKS)[number];

/** One call of a function. A `site` is an index into the file's rows. All but `enter` and `exit` return their `value`. */
export interface Call {
  /** A function that was made during this call is being called, with these as its first arguments. */
  enter(site: number, first?: unknown, second?: unknown): Call;
  exit(): void;
  /** `await value` */
  wait<Value>(site: number, value: Value): Value;
  /** `yield value` */
  yield<Value>(site: number, value: Value): Value;
  /** After either. A `catch` or `finally` block gives no arguments. */
  resume<Value>(value: Value, site?: number): Value;
  /** `value.bind(...)`. It may return a stand-in. */
  binding(site: number, value: unknown): unknown;
  /** `value.name` */
  read<Value>(site: number, value: Value): Value;
  /** A variable that other functions assign to. */
  load<Value>(site: number, value: Value): Value;
  /** What `root.path.name(...)`, `name(...)` or `root.path[key]` gave. */
  result<Value>(site: number, value: Value, root?: unknown): Value;
  /** `return value`, or `resolve(value)` */
  returns<Value>(site: number, value: Value): Value;
  /** An argument that may be a function which is declared once. */
  pass<Value>(site: number, value: Value): Value;
  /** The three parts of a write, in the order in which they are evaluated. The first two may be missing. */
  target<Value>(site: number, value: Value): Value;
  key<Value>(site: number, value: Value): Value;
  write<Value>(site: number, value: Value): Value;
}

/**
 * A rewritten file calls this as it starts, and gets the call that its top-level functions are made in.
 * `rows` is the `SiteRow[]` as JSON: objects made in a test runner's sandbox would keep that alive.
 */
export type OpenFile = (prefix: string, files: string[], rows: string) => Call;

/** Finds, in a rewritten function's text, its file's prefix and its own row. */
export const ENTRY: RegExp = /(\$tl[\da-f]{8}_)\d+\.enter\((\d+)[,)]/;

/** Stands in for a `Call` in a function that was sent elsewhere as text, or runs before its module does. */
export const INERT_CALL: string = `(f=>({enter(){return this},exit(){},resume:v=>v,${VALUE_HOOKS.map((hook) => `${hook}:f`).join()}}))((s,v)=>v)`;
