import { performance } from 'node:perf_hooks';
import type { Moment } from './stall';

// Not the global `performance`, which fake timers replace.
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
