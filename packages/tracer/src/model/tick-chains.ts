import { formatLocation } from '@throughline/probe/model';
import { STALL_MS } from '@throughline/rules';
import { microtaskTimes } from './microtask-times';
import type { Step } from './steps';
import type { Resource, Trace } from './trace-file';

/** A line that ran fewer times than this in a chain is not what keeps it going. */
const FEWEST_REQUEUES = 3;

/** Ticks and microtasks that ran with no turn of the loop between them. */
export interface TickChain {
  /** A resource from the line of the user's that ran most often. */
  readonly requeuer: Resource;
  readonly at: number;
  readonly duration: number;
  /** The time inside its callbacks. */
  readonly work: number;
}

function toChain(steps: readonly Step[]): TickChain[] {
  const counts = new Map<string, number>();
  let requeuer: Resource | undefined;
  let most = FEWEST_REQUEUES - 1;
  for (const { resource } of steps) {
    if (!resource?.file) continue;
    const place = formatLocation(resource);
    const count = (counts.get(place) ?? 0) + 1;
    counts.set(place, count);
    if (count > most) [requeuer, most] = [resource, count];
  }
  if (requeuer === undefined) return [];
  const at = steps[0]!.before;
  const work = steps.reduce((sum, { before, after }) => sum + after - before, 0);
  return [{ requeuer, at, duration: steps.at(-1)!.after - at, work }];
}

/** A step that is long enough to be a block is no part of a chain. */
export function tickChains(trace: Trace, steps: readonly Step[]): TickChain[] {
  const queuedAt = microtaskTimes(trace, steps);
  const chains: Step[][] = [[]];
  let lastEnd = -Infinity;
  for (const step of steps) {
    const { phase, resource, before, after, enclosing } = step;
    if (enclosing !== undefined) continue;
    const queued = (phase === 'nextTick' ? resource?.init : queuedAt.get(step)) ?? Infinity;
    if (queued <= lastEnd && after - before < STALL_MS) chains.at(-1)!.push(step);
    else if (chains.at(-1)!.length > 0) chains.push([]);
    lastEnd = after;
  }
  return chains.flatMap(toChain);
}
