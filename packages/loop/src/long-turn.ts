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

/** What the main thread was doing when the worker interrupted it. */
export interface Sample extends Moment {
  /** When the worker asked for it. Native code cannot be interrupted, so that may be long before. */
  readonly asked: Moment;
  /** For how much of that time the worker saw the main thread wait in a system call. */
  readonly inSystemCall: number;
  /** Other requests started or ended after this time, and before the sample. */
  readonly churnAt: number;
  readonly scope: Scope | undefined;
  /** Equal in two samples of one callback. */
  readonly callback: number;
  readonly sites: readonly Site[];
}

/** One turn of the loop that passed the threshold. It may hold several blocks. */
export interface LongTurn {
  readonly start: Moment;
  readonly end: Moment;
  readonly samples: readonly Sample[];
  /** Requests were seen to start and end in it. No samples are taken while they do. */
  readonly hadChurn: boolean;
  /** When the worker last could not run. */
  readonly workerPause: Interval;
}
