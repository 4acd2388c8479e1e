/** Memory that the main thread and the worker share. */
export interface Board {
  /** For `Atomics`. */
  readonly flags: Int32Array;
  /** Milliseconds. */
  readonly times: Float64Array;
  /** One count, of the starts and ends of requests. All watchdogs share it. */
  readonly traffic: Int32Array;
}

// Indexes into `flags`.
/** Counts the heartbeats. */
export const BEAT = 0;
/** The heartbeat that was the latest when the worker asked for a sample. */
export const ASKED_BEAT = 1;
/** What the worker has asked for; the main thread sets it back to `NOTHING`. */
export const QUESTION = 2;
/** 1 while the worker has an inspector session open. */
export const CONNECTED = 3;
export const STOPPED = 4;
/** 1 if the samples so far show a context but none of its code. */
export const NO_LINE_YET = 5;
/** Never changes: the worker sleeps on it. */
export const ALARM = 6;

// Indexes into `times`.
export const BEAT_AT = 0;
/** How long after a heartbeat the next one is overdue. */
export const PATIENCE = 1;
export const ASKED_AT = 2;
export const ASKED_CPU = 3;
export const ASLEEP = 4;
/** The latest time after which several requests are known to have started or ended in a long turn. */
export const CROWDED_AT = 5;
/** The last time that the worker itself was kept from running, as it is when the whole process stops. */
export const OVERSLEPT_FROM = 6;
export const OVERSLEPT_TO = 7;

// Values of `QUESTION`.
export const NOTHING = 0;
export const SAMPLE = 1;
/** A sample, and a message to the worker about a block that goes on. */
export const SAMPLE_AND_TELL = 2;

export function integers(count: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(count * Int32Array.BYTES_PER_ELEMENT));
}

export function newBoard(traffic: Int32Array): Board {
  const times = new Float64Array(new SharedArrayBuffer((OVERSLEPT_TO + 1) * Float64Array.BYTES_PER_ELEMENT));
  times[CROWDED_AT] = -Infinity;
  return { flags: integers(ALARM + 1), times, traffic };
}
