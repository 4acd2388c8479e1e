import type { Place } from './finding';

/** A stretch in which a request kept the event loop from turning. */
export interface Stall extends Place {
  readonly request: string;
  readonly duration: number;
  /** The processor time that was the request's own: not the checker's, and not the loading of modules. */
  readonly work: number;
}

export const STALL_MS = 100;

/** On a loaded machine anything can take long, so half of the time has to be the request's own work. */
export function isLong({ duration, work }: Pick<Stall, 'duration' | 'work'>): boolean {
  return duration >= STALL_MS && work >= STALL_MS / 2;
}
