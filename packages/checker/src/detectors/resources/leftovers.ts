import { wasCleared } from '@throughline/probe';
import type { Leftover } from '@throughline/rules';
import type { CheckerState } from '../../state';
import { apiFor } from '../../tracking/context-record';
import type { TrackedRequest } from '../../tracking/request';
import { findOrigin, findTimerOrigin } from './origin';
import { isActive, isOneOff, isPassive } from './resource';

/** The timers and handles of an ended request that are still active, or have read its context since. */
export function findLeftovers(
  state: CheckerState,
  { id, endedAt, holdings, store }: TrackedRequest,
  now: number,
): Leftover[] {
  if (endedAt === undefined) return [];
  return holdings.resources.flatMap((resource): Leftover[] => {
    const { kind, stack, near, round, lateReads, unrelatedReads, lastReadAt } = resource;
    const open = isActive(resource);
    if (isPassive(resource) || (isOneOff(resource) && round === 0) || (!open && lateReads === 0)) return [];
    const origin = kind === 'timer' ? findTimerOrigin(stack) : findOrigin(stack);
    const place = origin ?? (lateReads > 0 ? near : undefined);
    if (place === undefined) return [];
    // Libraries set one timer after another for their own upkeep. That matters only if the user's code is called from them.
    const isLibraryTimer = kind === 'timer' && origin?.creator !== 'user';
    if (isLibraryTimer && unrelatedReads === 0) return [];
    // A child process is reported itself, and its pipes are not.
    const isPipe = kind === 'connection' && stack.some(({ file }) => file === 'node:internal/child_process');
    const timer = resource.reference.deref();
    const hasFired =
      timer === undefined && isLibraryTimer
        ? lastReadAt >= resource.madeAt + resource.delay - 1
        : !wasCleared(timer);
    return [
      {
        file: place.file,
        line: place.line,
        request: id,
        api: apiFor(store!),
        kind: kind === 'timer' ? 'repeating timer' : (kind as Leftover['kind']),
        creator: isPipe ? 'node' : (origin?.creator ?? 'library'),
        rearmed: kind === 'timer',
        open,
        stoppedByOwner: resource.stoppedByOwner || (kind === 'timer' && hasFired),
        sinceEnd: now - endedAt,
        sinceLastRequest: now - state.requests.lastEndedAt,
        lateReads,
        lastReadAfter: lastReadAt - endedAt,
        unrelatedReads,
      },
    ];
  });
}
