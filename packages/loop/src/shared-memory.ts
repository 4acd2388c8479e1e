/** Memory that the main thread and the worker share. */
export interface SharedMemory {
  /** For `Atomics`. */
  readonly flags: Int32Array;
  /** In milliseconds. */
  readonly times: Float64Array;
}

// Indexes into `flags`.
/** Counts the heartbeats. */
export const BEAT = 0;
/** The heartbeat that was the latest when the worker asked for a sample. */
export const ASKED_BEAT = 1;
/** What the worker has asked for; the main thread sets it back to `NOTHING`. */
export const ASKED_FOR = 2;
/** 1 while the worker has an inspector session open. */
export const CONNECTED = 3;
export const STOPPED = 4;
/** 1 if the samples so far show a context but none of its code. */
export const NO_LINE_YET = 5;
/** Never changes. The worker sleeps on it, and is notified when the pace changes. */
export const WAKE = 6;
/** Counts each start and each end of a request. */
export const REQUEST_EVENTS = 7;

// Indexes into `times`.
export const BEAT_AT = 0;
/** How long after a heartbeat the worker starts to take samples. */
export const SAMPLE_AFTER = 1;
export const ASKED_AT = 2;
export const ASKED_CPU = 3;
/** For how long the main thread has been seen in a system call since the worker asked for a sample. */
export const IN_SYSTEM_CALL = 4;
/** The latest time after which several requests are known to have started or ended in a long turn. */
export const CHURN_AT = 5;
/** The last time that the worker itself was kept from running, as it is when the whole process stops. */
export const WORKER_PAUSED_FROM = 6;
export const WORKER_PAUSED_TO = 7;

// Values of `ASKED_FOR`.
export const NOTHING = 0;
export const SAMPLE = 1;
/** A sample, and a message to the worker about the block that is under way. */
export const SAMPLE_AND_SUMMARY = 2;

const SLOTS = 8;

export function createSharedMemory(): SharedMemory {
  const flags = new Int32Array(new SharedArrayBuffer(SLOTS * Int32Array.BYTES_PER_ELEMENT));
  const times = new Float64Array(new SharedArrayBuffer(SLOTS * Float64Array.BYTES_PER_ELEMENT));
  times[CHURN_AT] = -Infinity;
  return { flags, times };
}
