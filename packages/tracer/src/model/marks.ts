// What a trace shows to be wrong, such as the rules of `throughline check` for which it holds enough evidence.
import { formatLocation, type SourceLocation } from '@throughline/probe/model';
import {
  describeBlocked,
  describeOutlived,
  describeStarved,
  describeUnfinished,
  isLong,
  isStuck,
  STALL_MS,
  type Wording,
} from '@throughline/rules';
import { AWAIT, isScheduledByUser } from './call-names';
import { nPlusOneMarks } from './n-plus-one';
import type { Step } from './steps';
import { tickChains } from './tick-chains';
import type { Mark, Resource, Trace } from './trace-file';

function markOn(
  { id, file, line }: Resource,
  rule: string,
  wording: Wording,
  at: number,
  duration = 0,
): Mark {
  return { rule, at, duration, resource: id, file, line, ...wording };
}

export function blockMark(trace: Trace, at: number, duration: number, { file, line }: SourceLocation): Mark {
  return { rule: 'blocked', at, duration, file, line, ...describeBlocked(trace, { duration }) };
}

/** A library's own callback has no line, so it goes by that of the call which led to it. */
function findUserLine({ resources }: Trace, resource: Resource | undefined): SourceLocation {
  let found = resource;
  // A parent is made before its children.
  for (const each of resources.toReversed())
    if (found?.file === null && each.id === found.parent) found = each;
  return found ?? { file: null, line: null };
}

/** Long callbacks that the watchdog did not report. Their line is the one that scheduled them. */
function blockedMarks(trace: Trace, steps: readonly Step[]): Mark[] {
  const reported = trace.marks.filter(({ rule }) => rule === 'blocked');
  return steps
    .filter(
      ({ before, after, enclosing, resource }) =>
        after - before >= STALL_MS &&
        enclosing === undefined &&
        // A program that is loading its modules keeps nobody waiting.
        (trace.kind !== 'program' || resource?.file) &&
        !reported.some(({ at, duration }) => at < after && at + duration > before),
    )
    .map(({ before, after, resource }) =>
      blockMark(trace, before, after - before, findUserLine(trace, resource)),
    );
}

function outlivedMarks(trace: Trace): Mark[] {
  if (trace.kind === 'program' || trace.outcome === 'unfinished') return [];
  // The rule's other cases rest on who read the context, which a trace does not record.
  return trace.resources
    .filter(({ name, file, pending }) => pending && name === 'setInterval' && file !== null)
    .map((timer) =>
      markOn(timer, 'outlived', describeOutlived(trace, { kind: 'repeating timer' }), timer.init),
    );
}

function starvedMarks(trace: Trace, steps: readonly Step[]): Mark[] {
  return tickChains(trace, steps)
    .filter(isLong)
    .map((chain) =>
      markOn(chain.requeuer, 'starved', describeStarved(trace, chain), chain.at, chain.duration),
    );
}

function unfinishedMarks(trace: Trace): Mark[] {
  const { kind, name, status, outcome, duration, resources } = trace;
  const clientLeft = outcome === 'aborted';
  if (kind !== 'request' || status !== null || !(clientLeft || outcome === 'unfinished')) return [];
  const pending = resources.filter((resource) => resource.pending && isScheduledByUser(resource));
  // A function's await is created before its caller's. So the innermost await is the first that the latest step
  // created.
  const awaits = pending.filter((resource) => resource.name === AWAIT);
  const innermost = awaits.find(({ parent }) => parent === awaits.at(-1)!.parent);
  const last = innermost ?? resources.findLast(({ file }) => file !== null);
  // With no await left, a client that gave up may have been the slow one, as in a stalled upload.
  if (last === undefined || (clientLeft && innermost === undefined)) return [];
  const sleeping = pending.some((resource) => resource.name === 'setTimeout');
  const wait = { name, waited: duration, clientLeft, sleeping, awaiting: innermost !== undefined };
  if (!isStuck(wait, true)) return [];
  return [markOn(last, 'unfinished', describeUnfinished(trace, wait, 'recording stopped'), duration)];
}

function delayedMarks({ delayedBy }: Trace): Mark[] {
  if (delayedBy === undefined) return [];
  const { duration, request, file, line } = delayedBy;
  const blocker = request === undefined ? 'other code' : `${request.name} (${request.id})`;
  const message =
    `It was read just after ${blocker} held the event loop for ${Math.round(duration)} ms. ` +
    'If it arrived during that block, its client waited up to that much longer than this trace shows.';
  return [{ rule: 'delayed', at: 0, duration: 0, file, line, message, fix: 'Remove that block.' }];
}

function markKey(mark: Mark): string {
  return `${mark.rule} ${formatLocation(mark)}`;
}

/** The trace's saved marks, and those that follow from its times where no saved mark says the same. */
export function collectMarks(trace: Trace, steps: readonly Step[]): Mark[] {
  const saved = new Set(trace.marks.map(markKey));
  const derived = [...outlivedMarks(trace), ...starvedMarks(trace, steps), ...unfinishedMarks(trace)].filter(
    (mark) => !saved.has(markKey(mark)),
  );
  // The watchdog sees a starved loop as a block.
  const isStarvation = ({ rule, at, duration }: Mark): boolean =>
    rule === 'blocked' &&
    derived.some((chain) => chain.at < at + duration / 2 && at + duration / 2 < chain.at + chain.duration);
  return [
    ...trace.marks.filter((mark) => !isStarvation(mark)),
    ...blockedMarks(trace, steps),
    ...derived,
    ...delayedMarks(trace),
    ...nPlusOneMarks(trace),
  ].sort((a, b) => a.at - b.at);
}
