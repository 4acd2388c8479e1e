import type { Stall } from './evidence';

export const STALL_MS = 100;

/** On a loaded machine anything can take long, so half of the time has to be the request's own work. */
export function isLong({ duration, work }: Pick<Stall, 'duration' | 'work'>): boolean {
  return duration >= STALL_MS && work >= STALL_MS / 2;
}
