import { servedBy } from './resource-kinds';
import { awaitedBy, resourcesById, stepsOf, type Step } from './steps';
import type { Resource, Trace } from './trace-file';

export type Queue = 'nextTick' | 'microtask' | 'timers' | 'check' | 'thread pool' | 'OS';

/** The loop as a step begins. It shows this trace's work alone. */
export interface LoopState {
  readonly step: Step;
  /** The loop's own phase: ticks and microtasks run inside that of the callback before them. */
  readonly loopPhase: 'main' | 'timers' | 'poll' | 'check' | 'close';
  /** What waits, next to run first. */
  readonly queues: Readonly<Record<Queue, readonly Resource[]>>;
}

export interface Replay {
  readonly steps: readonly Step[];
  /** With `'after'`, the queues as that step leaves them. */
  stateAt(index: number, moment?: 'before' | 'after'): LoopState;
}

interface Stay {
  readonly resource: Resource;
  readonly queue: Queue;
  readonly from: number;
  readonly until: number;
}

const QUEUES: Readonly<Record<string, Queue | undefined>> = {
  TickObject: 'nextTick',
  Microtask: 'microtask',
  Timeout: 'timers',
  Immediate: 'check',
};

function staysOf(resource: Resource, byId: ReadonlyMap<number, Resource>): Stay[] {
  const { type, init, runs, pending, settled } = resource;
  if (type === 'PROMISE') {
    const awaited = awaitedBy(resource, byId);
    // A promise is in the queue only once what it awaits has settled. A later run adopts what its callback returned.
    return runs.map(({ before }, index) => {
      const ready = runs[index - 1]?.after ?? Math.max(init, awaited?.settled ?? init);
      return { resource, queue: 'microtask', from: Math.min(ready, before), until: before };
    });
  }
  const queue = QUEUES[type] ?? servedBy(type);
  const until = pending ? Infinity : (settled ?? runs.at(-1)?.before);
  return queue === undefined || until === undefined ? [] : [{ resource, queue, from: init, until }];
}

export function replayOf(trace: Trace): Replay {
  const steps = stepsOf(trace);
  const byId = resourcesById(trace);
  const due = ({ from, resource }: Stay): number => from + (resource.delay ?? 0);
  const stays = trace.resources
    .flatMap((resource) => staysOf(resource, byId))
    .sort((a, b) => due(a) - due(b));
  let current: LoopState['loopPhase'] = trace.kind === 'program' ? 'main' : 'poll';
  const loopPhases = steps.map(({ phase }) =>
    phase === 'nextTick' || phase === 'microtask' ? current : (current = phase),
  );

  function stateAt(index: number, moment: 'before' | 'after' = 'before'): LoopState {
    const step = steps[index]!;
    const time = step[moment];
    const queues: Record<Queue, Resource[]> = {
      nextTick: [],
      microtask: [],
      timers: [],
      check: [],
      'thread pool': [],
      OS: [],
    };
    for (const { resource, queue, from, until } of stays) {
      const running = moment === 'before' && resource === step.resource;
      if (from <= time && time < until && !running) queues[queue].push(resource);
    }
    return { step, loopPhase: loopPhases[index]!, queues };
  }
  return { steps, stateAt };
}
