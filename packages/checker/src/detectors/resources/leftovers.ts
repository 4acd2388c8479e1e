import { wasCleared } from '@throughline/probe';
import type { Leftover } from '@throughline/rules';
import type { CheckerState } from '../../state';
import type { TrackedRequest } from '../../tracking/request';
import { findOrigin, findTimerOrigin } from './origin';
import { isActive, isOneOff, isPassive } from './resource';

/** The timers and handles of an ended request that are still active, or have read its context since. */
export function findLeftovers(
  state: CheckerState,
  { id, endedAt, holdings }: TrackedRequest,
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
    // A child process is reported itself, and its pipes are not.
    const isPipe = kind === 'connection' && stack.some(({ file }) => file === 'node:internal/child_process');
    const ranOut = kind === 'timer' && !wasCleared(resource.reference.deref());
    return [
      {
        file: place.file,
        line: place.line,
        request: id,
        kind: kind === 'timer' ? 'repeating timer' : (kind as Leftover['kind']),
        creator: isPipe ? 'node' : (origin?.creator ?? 'library'),
        rearmed: kind === 'timer',
        open,
        stoppedByOwner: resource.stoppedByOwner || ranOut,
        sinceEnd: now - endedAt,
        sinceLastRequest: now - state.requests.lastEndedAt,
        lateReads,
        lastReadAfter: lastReadAt - endedAt,
        unrelatedReads,
      },
    ];
  });
}
