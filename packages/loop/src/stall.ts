import type { Scope } from '@throughline/core/internal';
import type { Site } from '@throughline/probe';

/** The clock and the CPU time of the process, both in milliseconds. */
export interface Moment {
  readonly at: number;
  readonly cpu: number;
}

export interface Interval {
  readonly from: number;
  readonly to: number;
}

/** What the main thread was doing when it answered the worker. */
export interface Sample extends Moment {
  /** Native code cannot be interrupted, so the answer may come long after the question. */
  readonly asked: Moment;
  /** For how much of that time the worker saw the main thread wait in a system call. */
  readonly asleep: number;
  /** Other requests came or went after this time, and before the sample. */
  readonly crowdedAt: number;
  readonly scope: Scope | undefined;
  /** Equal in two samples of one callback. */
  readonly callback: number;
  readonly sites: readonly Site[];
}

/** One turn of the loop that passed the threshold. */
export interface Stall {
  readonly start: Moment;
  readonly end: Moment;
  readonly samples: readonly Sample[];
  /** Requests were seen to come and go. No samples are taken while they do. */
  readonly crowded: boolean;
  /** When the worker last could not run. */
  readonly overslept: Interval;
}
