// Counts the reads of an ended request's context against the timer or handle that they came from.
import { executionAsyncResource } from 'node:async_hooks';
import { afterCallback, now } from '../../clock';
import type { CheckerState } from '../../state';
import type { TrackedRequest } from '../../tracking/request';
import { isActive, isCallingBack, type Resource } from './resource';

/** Code of an ended request has just run, so any of its timers that has stopped since was stopped by it. */
export function noteStoppedTimers({ holdings: { lateTimers } }: TrackedRequest): void {
  for (const timer of lateTimers ?? []) {
    timer.stoppedByOwner = !isActive(timer);
    if (timer.stoppedByOwner) lateTimers!.delete(timer);
  }
}

function countRead({ holdings }: TrackedRequest, source: Resource): void {
  source.lateReads++;
  source.lastReadAt = now();
  if (source.kind === 'timer' || source.kind === 'repeating timer')
    (holdings.lateTimers ??= new Set()).add(source);
}

export function noteLateRead(state: CheckerState, request: TrackedRequest): void {
  const { sources, counted } = state.resources;
  const source = sources.get(executionAsyncResource());
  if (source === undefined) {
    // A timer that sets itself again may do so before or after its work, or from the end of a promise.
    const latest = request.holdings.resources.findLast(
      (timer) => timer.lateLine !== undefined || (timer.kind === 'timer' && isCallingBack(timer)),
    );
    if (latest !== undefined) countRead(request, latest);
    return;
  }
  const closure = state.running.outermost?.stats;
  const isOwnCallback = source.kind !== 'repeating timer' && closure?.usesRequest && closure.calls === 1;
  if (isOwnCallback || counted.has(source)) return;
  countRead(request, source);
  if (!closure?.usesRequest) source.unrelatedReads++;
  counted.add(source);
  state.outside(() =>
    afterCallback(() => {
      counted.delete(source);
      noteStoppedTimers(request);
    }),
  );
}
