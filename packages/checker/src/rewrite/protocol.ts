// What rewritten code and the running checker agree on.

/** A wait, a `bind` or a function. `file` is an index into the files; `parent` is the row of the function around it, or -1. */
export type SiteRow = [
  file: number,
  line: number,
  parent?: number,
  captureDistance?: number,
  isLeaf?: 0 | 1,
  isHandler?: 0 | 1,
];

/** One call of a function. Sites are indexes into the file's rows. */
export interface Call {
  /** A function that was made during this call is being called. */
  enter(site: number): Call;
  /** `value.bind(...)` is about to be called. Gives what to call it on. */
  binding(site: number, value: unknown): unknown;
  exit(): void;
  wait<Value>(site: number, value: Value): Value;
  resume<Value>(value: Value): Value;
}

/** A rewritten file calls this as it starts, and gets the call that its top-level functions are made in. */
export type OpenFile = (prefix: string, files: string[], rows: SiteRow[]) => Call;

/** Finds, in a rewritten function's text, its file's prefix and its own row. */
export const ENTRY: RegExp = /(\$tl[\da-f]{8}_)\d+\.enter\((\d+)\)/;

/** Stands in for a `Call` in a function that was sent elsewhere as text, or runs before its module does. */
export const INERT_CALL = '{enter(){return this},exit(){},binding:(p,v)=>v,wait:(p,v)=>v,resume:v=>v}';
