import { performance } from 'node:perf_hooks';
import * as timers from 'node:timers';
import type { Moment } from './long-turn';

// Taken now, before a test's fake timers or spies can replace them.
export const { clearImmediate, clearInterval, clearTimeout, setImmediate, setInterval, setTimeout } = timers;
const { cpuUsage } = process;

/** All threads count from the start of the process. */
export const now: () => number = performance.now.bind(performance);

export function cpuTime(): number {
  const { user, system } = cpuUsage();
  return (user + system) / 1000;
}

export function moment(): Moment {
  return { at: now(), cpu: cpuTime() };
}
