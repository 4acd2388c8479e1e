// The trace file. Times are milliseconds from the trace's `start`, unless they say otherwise.
import type { Phase } from '@throughline/probe/model';

export type { Phase };

export const TRACE_FILE_VERSION = 1;

export interface TraceFile {
  version: typeof TRACE_FILE_VERSION;
  traces: Trace[];
}

/** One call of a resource's callback. */
export interface Run {
  before: number;
  after: number;
  phase: Phase;
}

/** The trace's own code, in no resource of its own: a handler, an event of `req`, or (`main`) a script's top level. */
export interface OwnRun extends Omit<Run, 'phase'> {
  phase: Phase | 'main';
}

export interface Resource {
  /** The async id. */
  id: number;
  /** The resource whose callback made this one; `null` if one of the trace's own runs did. */
  parent: number | null;
  /** Node's own, such as `Timeout` or `PROMISE`; or `Operation`, for a call to a database or service. */
  type: string;
  /** The nearest frame of the user's code, source-mapped; `null` if none was on the stack. */
  file: string | null;
  line: number | null;
  init: number;
  runs: Run[];
  /** Node's trigger id. For a promise that continues another, it is that other promise. */
  trigger: number;
  /** What was called, as people know it: `fs.readFile`, `setTimeout`, `await`, `pg.query`. */
  name: string;
  /** Only an `await` has one. It tells apart those of one line. */
  column?: number;
  /** The user's function that made it. */
  caller?: string;
  /** One call can make several resources. Each but the first has the id of the first here. */
  call?: number;
  /** The promise of the user's async function, or `new Promise`, that made it before first returning. */
  within?: number;
  /** What it asks of a database or service, with no values: `SELECT * FROM orders WHERE id = $1`. */
  operation?: string;
  /** How long that operation waited for a connection, if that is known. */
  queued?: number;
  /** A timer's delay. */
  delay?: number;
  /** When a promise settled, an operation ended, or a timer finished or was cleared, if that was seen. */
  settled?: number;
  /** It was still waiting, open or repeating when recording stopped. */
  pending?: true;
  /** It does not keep the process alive. */
  unref?: true;
}

/** Something to point out at a moment of a trace. */
export interface Mark {
  /** `N+1`, `delayed`, or a rule of `throughline check`. */
  rule: string;
  at: number;
  duration: number;
  /** The id of the resource that it is about. A mark that lasts is otherwise about whichever ran then. */
  resource?: number;
  file: string | null;
  line: number | null;
  message: string;
  fix: string;
}

/** A block of the thread that ended just before a request was read. */
export interface Delay {
  /** When it began: before the trace did, and so below 0. */
  at: number;
  duration: number;
  /** The request or job that blocked, if it was traced. */
  request?: { id: string; name: string };
  file: string | null;
  line: number | null;
}

export interface Trace {
  /** The request's id. Ids repeat. */
  id: string;
  name: string;
  /** A request's path, without the query. */
  path?: string;
  /** A job is a `run()` or `background()` outside any request. */
  kind: 'request' | 'job' | 'program';
  pid: number;
  thread: number;
  /** Milliseconds since the epoch. */
  start: number;
  /** Until the response ended. Work that outlives it has later times. */
  duration: number;
  /** The response's status, if its head was sent. */
  status: number | null;
  /** `unfinished`: recording stopped first, at a signal, at exit or at the age limit. */
  outcome: 'completed' | 'failed' | 'aborted' | 'unfinished';
  /** How many resources and runs were left out at the limit. */
  dropped: number;
  /** How many chosen requests went untraced since the last trace, because too many were being traced at once. */
  skipped: number;
  runs: OwnRun[];
  /** In the order of their making. */
  resources: Resource[];
  marks: Mark[];
  delayedBy?: Delay;
  /** The keys that were asked for by name, as text. */
  keys?: Record<string, string>;
  /** The folder that the command ran in. Paths are shown from there. */
  cwd?: string;
  /** The text of its lines, by `file:line`, for a page. It is never in a trace file. */
  sources?: Record<string, string>;
  /** What a trace file has in their place: enough to tell whether a line on disk is still the same. */
  digests?: Record<string, string>;
}
