import type { Place } from './finding';
import type { Fault } from './rule';
import { mentionFirst, request, type Wording } from './wording';

/** A stretch in which a request kept the event loop from turning. */
export interface Stall extends Place {
  readonly request: string;
  readonly duration: number;
  /** The processor time that was the request's own: not the checker's, and not the loading of modules. */
  readonly work: number;
  /** The checker's cost is a guess. `work` takes off the most that it can be, and this the least. */
  readonly mostWork?: number;
}

export const STALL_MS = 100;

/** On a loaded machine anything can take long, so half of the time has to be the request's own work. */
export function isLong({ duration, work }: Pick<Stall, 'duration' | 'work'>): boolean {
  return duration >= STALL_MS && work >= STALL_MS / 2;
}

export function isInDoubt(stall: Stall): boolean {
  return !isLong(stall) && (stall.mostWork ?? 0) >= STALL_MS;
}

export function toFault<Facts extends Stall>(stall: Facts): Fault<Facts> {
  const { file, line } = stall;
  return { file, line, requests: [stall.request], isNote: isInDoubt(stall), facts: stall };
}

export function describeDoubt({ request: id, duration }: Stall): Wording {
  return {
    message: `${mentionFirst(request(id))} held the event loop for ${Math.round(duration)} ms. The checker slows code that makes this many calls, so it may be far shorter without it.`,
    fix: 'Time it without the checker, or run with watchLoop(). If it is still slow, move it to a worker thread, or split it with setImmediate().',
  };
}
