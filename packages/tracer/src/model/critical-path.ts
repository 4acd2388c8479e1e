// The chain of callbacks that decided when a response ended, found from its end backwards.
import { resourceType } from '@throughline/probe/model';
import { ASYNC_CALL, AWAIT, isThen, OPERATION } from './call-names';
import { awaitedBy, BACK_TO_BACK_MS, lastStepBy, lastStepIndex, stepAt, type Step } from './steps';
import type { Resource, Trace } from './trace-file';

/** An interval in milliseconds that is too short to lie between two different times of a trace. */
const INSTANT = 1e-7;

export interface PathLink {
  readonly step: Step;
  /** The promise, bound callback or operation that the request waited for until this step. */
  readonly waitedFor: Resource | undefined;
}

/** A connection, an interval or the request itself calls back many times, and for more than the call that made it. */
function servesManyCalls(resource: Resource | undefined): boolean {
  if (resource === undefined || resource.name === 'setInterval') return true;
  const { servedBy, oneShot, handle } = resourceType(resource.type);
  return handle !== undefined || (servedBy === 'OS' && !oneShot);
}

/** A promise that is resolved with another runs once, to follow it. That run does not settle it. */
function followsAnother(promise: Resource): boolean {
  const { name, runs, settled = Infinity } = promise;
  return (
    name === ASYNC_CALL ||
    (name !== AWAIT && !isThen(promise) && runs.length === 1 && settled > runs[0]!.after)
  );
}

export function criticalPath(
  trace: Trace,
  steps: readonly Step[],
  byId: ReadonlyMap<number, Resource>,
): PathLink[] {
  const operationEndedIn = new Map<Step | undefined, Resource>();
  for (const resource of trace.resources) {
    const { type, settled } = resource;
    if (type === OPERATION && settled !== undefined) operationEndedIn.set(stepAt(steps, settled), resource);
  }

  /**
   * Finds the step that sent the call which a shared connection answered for `waiter`. No hook reports it. It is taken
   * to be the last step of the work that the waiter's call started or, if there is none, the step that made the waiter.
   */
  function findHandOver(waiter: Resource, answeredAt: number): Step | undefined {
    const unrelated = new Set<Resource>();
    function isStartedByCall(start: Resource | undefined): boolean {
      for (let at = start; at !== undefined && at.init >= waiter.init && !unrelated.has(at);) {
        if (at.within === waiter.id || (at.call ?? at.id) === (waiter.call ?? waiter.id)) return true;
        unrelated.add(at);
        at = byId.get(at.within ?? at.parent!);
      }
      return false;
    }
    for (
      let at = lastStepIndex(steps, answeredAt - INSTANT);
      at >= 0 && steps[at]!.before > waiter.init;
      at--
    ) {
      if (isStartedByCall(steps[at]!.resource)) return steps[at];
    }
    return stepAt(steps, waiter.init);
  }

  /** No hook tells when a promise is resolved with another. An async function does it in its last step. */
  function findResolver(promise: Resource, { before }: Step): Step | undefined {
    const previous = lastStepBy(steps, before - INSTANT);
    const isJustAfter = previous !== undefined && before - previous.after < BACK_TO_BACK_MS;
    return promise.name !== ASYNC_CALL && isJustAfter ? previous : findHandOver(promise, before);
  }

  /** What the steps that were just passed were waiting for. Ticks and microtasks only pass an answer on. */
  let waiter: Resource | undefined;

  /** The step without which `step` could not have run when it did. */
  function findCause(step: Step): Step | undefined {
    const { resource, before, enclosing } = step;
    if (enclosing !== undefined) {
      waiter = resource ?? waiter;
      return enclosing;
    }
    if (resource?.type === 'PROMISE') {
      const { runs, init } = resource;
      if (before > runs[0]!.before) return stepAt(steps, runs[0]!.before);
      if (followsAnother(resource)) return findResolver(resource, step);
      const awaited = awaitedBy(resource, byId);
      const { settled = -Infinity } = awaited ?? {};
      if (settled <= init || settled >= before) return stepAt(steps, init);
      waiter = awaited;
      return stepAt(steps, settled) ?? findHandOver(awaited!, settled);
    }
    if (servesManyCalls(resource)) {
      waiter ??= operationEndedIn.get(step);
      const askedAt = waiter?.init ?? -Infinity;
      if ((resource?.init ?? 0) < askedAt && askedAt < before) return findHandOver(waiter!, before);
    }
    return resource === undefined ? lastStepBy(steps, before - INSTANT) : stepAt(steps, resource.init);
  }

  const path: PathLink[] = [];
  let step = stepAt(steps, trace.duration) ?? lastStepBy(steps, trace.duration);
  while (step !== undefined && step.before < (path.at(-1)?.step.before ?? Infinity)) {
    const cause = findCause(step);
    // The path runs backwards. A step that began before `waiter` was created cannot be part of its wait.
    const waitedFor: Resource | undefined = waiter && waiter.init < step.before ? waiter : undefined;
    path.push({ step, waitedFor });
    const onlyPassesOn =
      step.enclosing !== undefined || step.phase === 'microtask' || step.phase === 'nextTick';
    waiter = onlyPassesOn ? waitedFor : undefined;
    step = cause;
  }
  return path.reverse();
}
