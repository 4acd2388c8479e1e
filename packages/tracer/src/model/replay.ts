import { resourceType, type ServedBy } from '@throughline/probe/model';
import { AWAIT, isThen } from './call-names';
import { timeCall } from './call-waits';
import { indexCalls, type Call } from './calls';
import { microtaskTimes } from './microtask-times';
import { lastStepBy, listSteps, type Step } from './steps';
import type { Resource, Trace } from './trace-file';

/** `promises` is no queue of Node's: it holds the awaits and thens whose promise has yet to settle. */
export type Queue = 'nextTick' | 'microtask' | 'timers' | 'check' | ServedBy | 'promises';
export type LoopPhase = Exclude<Step['phase'], 'nextTick' | 'microtask'>;

/** A resource's time in one queue. */
export interface QueueEntry {
  readonly resource: Resource;
  readonly queue: Queue;
  readonly from: number;
  readonly until: number;
}

/** The loop as a step leaves it. It shows this trace's work alone. */
export interface LoopState {
  readonly step: Step;
  /** The loop's own phase: ticks and microtasks run inside that of the callback before them. */
  readonly loopPhase: LoopPhase;
  /** What waits, in order. */
  readonly queues: Readonly<Record<Queue, readonly QueueEntry[]>>;
}

export interface Replay {
  readonly steps: readonly Step[];
  stateAt(index: number): LoopState;
}

/** The top level is no phase that the loop comes back to. */
function isLoopPhase(phase: Step['phase']): phase is LoopPhase {
  return phase !== 'nextTick' && phase !== 'microtask' && phase !== 'main';
}

function queueEntries(resource: Resource, steps: readonly Step[]): QueueEntry[] {
  const { type, init, runs, pending, settled } = resource;
  const queue = (resourceType(type).phase ?? resourceType(type).servedBy) as Queue | undefined;
  if (queue === undefined) return [];
  const entries = runs.map(({ before }, index) => ({
    resource,
    queue,
    from: runs[index - 1]?.after ?? init,
    until: before,
  }));
  const from = runs.at(-1)?.after ?? init;
  // A timer is seen to be cleared only just after the step that cleared it.
  const ended = settled && Math.min(settled, lastStepBy(steps, settled)?.after ?? settled);
  // An older file has no time for the clearing of a timer that was one of many.
  const until = pending ? Infinity : (ended ?? (queue === 'timers' ? steps.at(-1)?.before : undefined));
  // A one-shot resource is in no queue after its run.
  const waitsOn = pending || runs.length === 0 || queue === 'OS' || resource.name === 'setInterval';
  return until !== undefined && waitsOn ? [...entries, { resource, queue, from, until }] : entries;
}

/** The connection of an operation is pooled: it may be another request's, and it stays open after the answer. */
function callEntries(call: Call, steps: readonly Step[]): QueueEntry[] {
  const { operations } = timeCall(call);
  const entries = call.resources
    .filter(({ type }) => resourceType(type).phase !== 'microtask')
    .flatMap((resource) => queueEntries(resource, steps));
  if (operations.length === 0) return entries;
  return [
    ...entries.filter(({ queue }) => queue !== 'OS'),
    ...operations.map(({ resource, end = Infinity }): QueueEntry => ({
      resource,
      queue: 'OS',
      from: resource.init,
      until: end,
    })),
  ];
}

/** A promise waits for another to settle, and only then joins the microtask queue. */
function promiseEntries(trace: Trace, steps: readonly Step[]): QueueEntry[] {
  const entries: QueueEntry[] = [];
  const firstQueued = new Map<Resource, number>();
  for (const [{ resource, before }, from] of microtaskTimes(trace, steps)) {
    entries.push({ resource: resource!, queue: 'microtask', from, until: before });
    firstQueued.set(resource!, Math.min(from, firstQueued.get(resource!) ?? Infinity));
  }
  for (const resource of trace.resources) {
    const continues = resource.file !== null && (resource.name === AWAIT || isThen(resource));
    const until = resource.pending ? Infinity : firstQueued.get(resource);
    if (continues && until !== undefined)
      entries.push({ resource, queue: 'promises', from: resource.init, until });
  }
  return entries;
}

/** Later than any run. */
const NEVER = 1e10;

/** Callbacks are in the order in which they ran, or else were due. I/O has no queue, and is in the order of asking. */
function queuePosition({ resource, queue, from, until }: QueueEntry): number {
  if (queue === 'thread pool' || queue === 'OS' || queue === 'promises') return resource.init;
  const ran = until <= (resource.runs.at(-1)?.before ?? -Infinity);
  return ran ? until : NEVER + from + (resource.delay ?? 0);
}

export function buildReplay(trace: Trace): Replay {
  const steps = listSteps(trace);
  const entries = [
    ...indexCalls(trace).calls.flatMap((call) => callEntries(call, steps)),
    ...promiseEntries(trace, steps),
  ].sort((a, b) => queuePosition(a) - queuePosition(b));
  let current: LoopPhase = trace.kind === 'program' ? 'main' : 'poll';
  const loopPhases = steps.map(({ phase }) => (isLoopPhase(phase) ? (current = phase) : current));

  function stateAt(index: number): LoopState {
    const step = steps[index]!;
    // A step that calls another is shown up to that call.
    const next = steps[index + 1];
    const time = Math.min(step.after, next?.before ?? Infinity);
    const queues: Record<Queue, QueueEntry[]> = {
      nextTick: [],
      microtask: [],
      timers: [],
      check: [],
      'thread pool': [],
      OS: [],
      promises: [],
    };
    for (const entry of entries) {
      const { resource, queue, from, until } = entry;
      const isNext = until === time && resource === next?.resource && queue !== 'promises';
      if (from <= time && (time < until || isNext)) queues[queue].push(entry);
    }
    return { step, loopPhase: loopPhases[index]!, queues };
  }
  return { steps, stateAt };
}
