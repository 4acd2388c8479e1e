import { timerDelay, type Site } from '@throughline/probe';
import type { Place } from '@throughline/rules';
import { now } from '../../clock';
import type { CheckerState } from '../../state';
import type { TrackedRequest } from '../../tracking/request';
import { findTimerOrigin } from './origin';
import {
  DETAILS_PER_REQUEST,
  isActive,
  isCallingBack,
  isOneOff,
  isPassive,
  type RequestResources,
  type Resource,
  type ResourceKind,
} from './resource';

function dropFinished(holdings: RequestResources): void {
  holdings.resources = holdings.resources.filter(
    (resource, index) => index < DETAILS_PER_REQUEST || resource.unrelatedReads > 0 || isActive(resource),
  );
  holdings.sweepAt = Math.max(holdings.sweepAt, holdings.resources.length * 2);
}

/**
 * The user's line that set a timer. It is undefined for a library's: libraries set timer after timer for housekeeping.
 */
function findTimerLine({ kind, stack }: Resource): string | undefined {
  const origin = kind === 'timer' ? findTimerOrigin(stack) : undefined;
  return origin?.creator === 'user' ? `${origin.line}:${origin.file}` : undefined;
}

/** A timer that sets itself again is a repeating one. The newest takes the place of the one before. */
function replaceEarlierRound(resources: Resource[], timer: Resource): void {
  const line = (timer.lateLine = findTimerLine(timer));
  if (line === undefined) return;
  const at = resources.findLastIndex(
    (other) => other.lateLine === line || (isCallingBack(other) && findTimerLine(other) === line),
  );
  const before = resources[at];
  if (before === undefined || (isActive(before) && !isCallingBack(before))) return;
  timer.round = before.round + 1;
  timer.lateReads = before.lateReads;
  timer.lastReadAt = before.lastReadAt;
  resources.splice(at, 1);
}

export function trackResource(
  state: CheckerState,
  request: TrackedRequest,
  kind: ResourceKind,
  object: object,
  stack: readonly Site[],
  cause?: Place,
): Resource {
  const { holdings } = request;
  const resource: Resource = {
    kind,
    reference: new WeakRef(object),
    stack,
    near: cause ?? request.waits.values().next().value ?? request.lastPlace,
    delay: kind === 'timer' ? timerDelay(object) : 0,
    madeInEndedRequest: state.running.outermost?.runsInEndedRequest ?? false,
    madeAt: now(),
    lateLine: undefined,
    round: 0,
    stoppedByOwner: false,
    lateReads: 0,
    unrelatedReads: 0,
    lastReadAt: 0,
  };
  if (holdings.resources.length >= holdings.sweepAt) dropFinished(holdings);
  if (kind === 'timer' && request.endedAt !== undefined) replaceEarlierRound(holdings.resources, resource);
  if (!isOneOff(resource) && !isPassive(resource)) state.resources.sources.set(object, resource);
  holdings.resources.push(resource);
  return resource;
}

/** A library's scheduler sets each timer from the one before. Of several that it sets at once, the latest to fire counts. */
export function continueSchedule(schedule: Resource, timer: object): void {
  const isPending = isActive(schedule) && !isCallingBack(schedule);
  if (isPending && schedule.madeAt + schedule.delay > now() + timerDelay(timer)) return;
  schedule.reference = new WeakRef(timer);
  schedule.delay = timerDelay(timer);
  schedule.madeAt = now();
  schedule.round++;
  schedule.stoppedByOwner = false;
}
