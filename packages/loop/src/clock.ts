import { performance } from 'node:perf_hooks';
import * as timers from 'node:timers';
import type { Moment } from './long-turn';

// Taken now, before a test's fake timers can replace them.
export const { clearImmediate, clearInterval, clearTimeout, setImmediate, setInterval, setTimeout } = timers;

// All threads count from the start of the process. Not the global `performance`, which fake timers replace.
export function now(): number {
  return performance.now();
}

export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function moment(): Moment {
  return { at: now(), cpu: cpuTime() };
}
