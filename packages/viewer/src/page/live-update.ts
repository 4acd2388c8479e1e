import type { Trace } from '@throughline/tracer/model';

/** The server's answer when a live page asks for `/traces?from=N`. Traces are numbered from 0 as they finish. */
export interface LiveUpdate {
  /** What to give as `from` next time. */
  readonly next: number;
  /** How many traces from `from` on the server no longer has. */
  readonly missed: number;
  /** The program has ended, and these are the last. */
  readonly ended: boolean;
  readonly traces: readonly Trace[];
}
