import { nextTick, now } from '../clock';
import type { Life } from './life';
import { outside } from './mark';
import { isAtWork, isRunning, runningSource, type Resource } from './resources';
import { running } from './running';

/** The timers and handles whose present run has been counted. */
const counted = new Set<Resource>();
const timersOf = new WeakMap<Life, Set<Resource>>();

/** Code of an ended request has just run, so any of its timers that has stopped since was stopped by it. */
export function noteStoppedTimers(life: Life): void {
  const timers = timersOf.get(life);
  for (const timer of timers ?? []) {
    timer.stoppedByOwner = !isAtWork(timer);
    if (timer.stoppedByOwner) timers!.delete(timer);
  }
}

function count(life: Life, source: Resource): void {
  source.lateReads++;
  source.lastReadAt = now();
  if (source.kind === 'timer' || source.kind === 'repeating timer')
    timersOf.set(life, (timersOf.get(life) ?? new Set()).add(source));
}

/** The context of a request that has ended was read. */
export function noteLateRead(life: Life): void {
  const source = runningSource();
  if (source === undefined) {
    // A timer that sets itself again may do so before or after its work, or from the end of a promise.
    const latest = life.resources.findLast(
      (timer) => timer.lateLine !== undefined || (timer.kind === 'timer' && isRunning(timer)),
    );
    if (latest !== undefined) count(life, latest);
    return;
  }
  const { use } = running;
  const isOwnCallback = source.kind !== 'repeating timer' && use?.usesRequest && use.calls === 1;
  if (isOwnCallback || counted.has(source)) return;
  count(life, source);
  if (!use?.usesRequest) source.untiedReads++;
  counted.add(source);
  outside(() =>
    nextTick(() => {
      counted.delete(source);
      noteStoppedTimers(life);
    }),
  );
}
