// How much of a stretch of time was the application's own work.
import { captureStack, type Site } from '@throughline/probe';
import { now } from '../clock';
import { running } from './running';

export interface Reading {
  readonly at: number;
  readonly cpu: number;
  /** The checker's own share of the time so far. */
  readonly overhead: number;
}

const LOADS_KEPT = 64;
/** Loads this close together are one: the time between them goes on finding and compiling the next. */
const LOAD_GAP_MS = 20;

const loads: Array<{ from: number; to: number }> = [];

let onStacks = 0;

/** Stacks are the checker's one great cost. */
export function timedStack(limit: number, below: Function): Site[] {
  const from = now();
  const sites = captureStack(limit, below);
  onStacks += now() - from;
  return sites;
}

export function takeReading(): Reading {
  const { user, system } = (process.threadCpuUsage ?? process.cpuUsage)();
  return {
    at: now(),
    cpu: (user + system) / 1000,
    overhead: running.overhead / 1e6 + onStacks,
  };
}

/** A module was being loaded from `from` until now. */
export function noteLoad(from: number): void {
  let start = from;
  while (loads.length > 0 && loads.at(-1)!.to + LOAD_GAP_MS >= start)
    start = Math.min(start, loads.pop()!.from);
  if (loads.push({ from: start, to: now() }) > LOADS_KEPT) loads.shift();
}

/** The time from `start` that is left without module loading and, if the thread was `computing`, time off the CPU. */
export function workIn(start: number, duration: number, before: Reading, computing: boolean): number {
  const { at, cpu, overhead } = takeReading();
  const loading = loads.reduce(
    (total, { from, to }) => total + Math.max(0, Math.min(to, start + duration) - Math.max(from, start)),
    0,
  );
  const onCpu = computing ? Math.min(1, (cpu - before.cpu) / (at - start)) : 1;
  return (duration - loading) * onCpu - (overhead - before.overhead);
}
