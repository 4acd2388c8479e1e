// The rules of `throughline check` for which a trace alone holds enough evidence.
import { outlived, starved, unfinished, type Finding } from '@throughline/rules';
import { AWAIT, isScheduledByUser } from './call-names';
import type { Step } from './steps';
import { tickChains } from './tick-chains';
import type { Mark, Resource, Trace } from './trace-file';

function subjectOf({ file, line }: Resource, { id }: Trace): { file: string; line: number; request: string } {
  return { file: file ?? '', line: line ?? 0, request: id };
}

function marksFrom(
  findings: Finding[],
  trace: Trace,
  resource: Resource,
  at: number,
  duration: number = 0,
): Mark[] {
  const { id, file, line } = resource;
  return findings.map(({ rule, message, fix }) => {
    // The rules speak of requests under a check.
    const reworded = message
      .replace(/(?<= )request(?= )/g, trace.kind)
      .replace('the check ended', 'recording stopped');
    return { rule, at, duration, resource: id, file, line, message: reworded, fix };
  });
}

function outlivedMarks(trace: Trace): Mark[] {
  if (trace.kind === 'program' || trace.outcome === 'unfinished') return [];
  // A trace has no record of who read the context, on which the rule's other cases rest.
  const unread = { stoppedByOwner: false, age: 0, quiet: 0, lateReads: 0, lastReadAfter: 0, untiedReads: 0 };
  return trace.resources
    .filter(({ name, file, pending }) => pending && name === 'setInterval' && file !== null)
    .flatMap((timer) => {
      const leftover = {
        ...subjectOf(timer, trace),
        kind: 'repeating timer',
        maker: 'user',
        rearmed: false,
        open: true,
      } as const;
      return marksFrom(outlived({ leftovers: [{ ...leftover, ...unread }] }), trace, timer, timer.init);
    });
}

function starvedMarks(trace: Trace, steps: readonly Step[], longestStep: number): Mark[] {
  return tickChains(trace, steps, longestStep).flatMap(({ requeuer, at, duration, work }) =>
    marksFrom(
      starved({ chains: [{ ...subjectOf(requeuer, trace), duration, work }] }),
      trace,
      requeuer,
      at,
      duration,
    ),
  );
}

function unfinishedMarks(trace: Trace): Mark[] {
  const { kind, name, status, outcome, duration, resources } = trace;
  const clientLeft = outcome === 'aborted';
  if (kind !== 'request' || status !== null || !(clientLeft || outcome === 'unfinished')) return [];
  const waits = resources.filter((resource) => resource.pending && isScheduledByUser(resource));
  // A function's await is made before that of its caller, so the innermost is the first of the latest step's.
  const awaits = waits.filter((resource) => resource.name === AWAIT);
  const awaiting = awaits.find(({ parent }) => parent === awaits.at(-1)!.parent);
  const last = awaiting ?? resources.findLast(({ file }) => file !== null);
  // With no await left, a client that gave up may have been the slow one, as in a stalled upload.
  if (last === undefined || (clientLeft && awaiting === undefined)) return [];
  const sleeping = waits.some((resource) => resource.name === 'setTimeout');
  const request = {
    ...subjectOf(last, trace),
    name,
    waited: duration,
    clientLeft,
    sleeping,
    awaiting: awaiting !== undefined,
  };
  return marksFrom(unfinished({ unanswered: [request], interrupted: true }), trace, last, duration);
}

/** A step longer than `longestStep` is a block, and no part of a chain. */
export function ruleMarks(trace: Trace, steps: readonly Step[], longestStep: number): Mark[] {
  return [...outlivedMarks(trace), ...starvedMarks(trace, steps, longestStep), ...unfinishedMarks(trace)];
}
