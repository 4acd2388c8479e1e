// What `profile()` resolves to, and `--json` writes. Times are in milliseconds.

export const PROFILE_FILE_VERSION = 1;

export type KeyValue = string | number | boolean;

/** One call on a stack. Stacks share their outer frames, so all of a profile's frames make a tree. */
export interface ProfileFrame {
  /** The index of its caller, which comes before it. */
  readonly parent: number | null;
  readonly name: string;
  /** Source-mapped. It is empty for native code. */
  readonly file: string;
  /** The line that was running where that is known, and otherwise the function's first. */
  readonly line: number;
  readonly functionLine: number;
  readonly owner: 'user' | 'library' | 'runtime' | 'throughline';
}

/** A line's own time, with that of the libraries and Node that it called. */
export interface ProfileLine {
  readonly file: string;
  readonly line: number;
  /** The function that it is in. */
  readonly name: string;
  readonly cpu: number;
}

export interface ProfileStack {
  /** The index of the innermost frame; `null` where no JavaScript was sampled. */
  readonly frame: number | null;
  readonly cpu: number;
}

/** Time on the thread, and where it went. Lines and stacks come heaviest first. */
export interface Usage {
  readonly cpu: number;
  readonly lines: readonly ProfileLine[];
  readonly stacks: readonly ProfileStack[];
}

/** The requests or jobs that have one name, and one value for each key in `by`. */
export interface ProfileGroup extends Usage {
  readonly name: string;
  /** A key that was not set is left out. */
  readonly keys: Readonly<Record<string, KeyValue>>;
  readonly requests: number;
  /** Of the requests that began and ended during the profile, to within 1%; `null` if none did. */
  readonly p50: number | null;
  readonly p99: number | null;
}

export interface Profile {
  readonly version: typeof PROFILE_FILE_VERSION;
  /** Milliseconds since the epoch. */
  readonly start: number;
  readonly duration: number;
  /** How many threads were profiled. Their times are added up. */
  readonly threads: number;
  /** Paths are shown from this folder. */
  readonly cwd: string;
  /** The names of the keys that it is split by. */
  readonly by: readonly string[];
  /** Heaviest first. */
  readonly groups: readonly ProfileGroup[];
  /** Work that ran with no context. */
  readonly outside: Usage;
  /** Work that ran while the hooks were off, in code that was never sampled while they were on. */
  readonly unattributed: Usage;
  readonly gc: number;
  readonly idle: number;
  /** How much of `groups` and `outside` ran unwatched, and was given to whoever had just run the same code. */
  readonly estimated: number;
  readonly frames: readonly ProfileFrame[];
}
