import type { ServedBy } from '@throughline/probe/model';
import { isScheduledByUser } from './call-names';
import type { CallTimes, Operation, Wait } from './call-waits';
import type { Call } from './calls';
import type { Group } from './fold';
import { resourceLabel } from './label';
import { coveredTime } from './steps';
import type { Mark, Phase, Resource, Run } from './trace-file';

/** One line of a tree: a call in the user's code, with all that is folded into it. */
export interface Row {
  /** The id of the resource that it is known by. */
  readonly id: number;
  readonly label: string;
  readonly file: string | null;
  readonly line: number | null;
  readonly init: number;
  /** When the user's callback ran, from its first run to its last; `undefined` if it never did. */
  readonly before: number | undefined;
  readonly after: number | undefined;
  readonly phase: Phase | undefined;
  readonly servedBy: ServedBy | undefined;
  /** One for each time that the call was made, or an interval fired. */
  readonly waits: readonly Wait[];
  readonly count: number;
  /** The time in which at least one of them was waiting; `undefined` if none ended. */
  readonly wait: number | undefined;
  /** What it asks of a database or service. Of several things, the one that took longest. */
  readonly operation: string | undefined;
  /** How much of the wait was for a connection, if that is known. */
  readonly queued: number | undefined;
  /** How much of it went by before the operation was begun, as in a pool that the tracer does not know. */
  readonly unsent: number;
  /** The row's resources in order of creation, and below, all their runs in order of time. */
  readonly resources: readonly Resource[];
  readonly runs: readonly Run[];
  /** How many promises and internal resources are folded into it. */
  readonly promises: number;
  readonly internals: number;
  /** It ran after the response ended, or had yet to. */
  readonly outlives: boolean;
  /** A handle of its own called back in the close phase. */
  readonly closes: boolean;
  /** A timer that was cleared before it ran. */
  readonly cleared: boolean;
  /** The call is over, but a connection or timer that it made keeps the process alive. */
  readonly leavesOpen: boolean;
  readonly critical: boolean;
  /** The part of the request's waiting that was for this row, and not for one below it. */
  readonly criticalWait: number;
  readonly marks: Mark[];
  readonly children: Row[];
}

export function countFolded(resources: readonly Resource[]): Pick<Row, 'promises' | 'internals'> {
  const promises = resources.filter(({ type }) => type === 'PROMISE').length;
  return { promises, internals: resources.length - promises };
}

export function byInit(a: { init: number }, b: { init: number }): number {
  return a.init - b.init;
}

function findLongest(operations: readonly Operation[]): Operation | undefined {
  const length = ({ resource, end = Infinity }: Operation): number => end - resource.init;
  return operations.reduce((a, b) => (a && length(a) >= length(b) ? a : b), operations[0]);
}

function totalQueued(operations: readonly Operation[]): number | undefined {
  const intervals = operations.flatMap(({ resource: { init, queued } }) =>
    queued === undefined ? [] : [[init, init + queued] as const],
  );
  return intervals.length === 0 ? undefined : coveredTime(intervals);
}

function timeUnsent({ waits, operations }: CallTimes): Array<[number, number]> {
  const { init, before = Infinity } = waits[0]!;
  const begun = operations[0]?.resource.init;
  return begun !== undefined && begun < before ? [[init, begun]] : [];
}

export function buildRow(
  { calls, absorbed }: Group,
  times: ReadonlyMap<Call, CallTimes>,
  criticalWaits: ReadonlyMap<Call, number>,
  duration: number,
): Row {
  const { lead, name } = calls[0]!;
  const own = calls.flatMap((call) => call.resources);
  const resources = own.concat(absorbed.flatMap((call) => call.resources)).sort(byInit);
  const runs = resources.flatMap((resource) => resource.runs).sort((a, b) => a.before - b.before);
  const timed = calls.map((call) => times.get(call)!);
  const operations = timed.flatMap((each) => each.operations);
  const waits = timed.flatMap((each) => each.waits).sort(byInit);
  const ended = waits.filter(({ before }) => before !== undefined).sort((a, b) => a.before! - b.before!);
  const holds = own.some(({ type, pending, unref }) => pending && !unref && type !== 'PROMISE');
  const outlives =
    ended.some(({ before }) => before! > duration) ||
    (isScheduledByUser(lead) ? calls.some((call) => call.lead.pending) : holds && ended.length === 0);
  const leads = new Set(calls.map((call) => call.lead));
  const sameDelay = calls.every((call) => call.name.delay === name.delay);
  return {
    id: lead.id,
    label: resourceLabel(sameDelay ? name : { ...name, delay: undefined }),
    file: lead.file,
    line: lead.line,
    init: waits[0]!.init,
    before: ended[0]?.before,
    after: ended.at(-1)?.after,
    phase: ended[0]?.phase,
    servedBy: timed.findLast(({ servedBy }) => servedBy !== undefined)?.servedBy,
    waits,
    count: waits.length,
    wait: ended.length === 0 ? undefined : coveredTime(ended.map(({ init, before }) => [init, before!])),
    operation: findLongest(operations)?.label,
    queued: totalQueued(operations),
    unsent: coveredTime(timed.flatMap(timeUnsent)),
    resources,
    runs,
    ...countFolded(resources.filter((resource) => !leads.has(resource))),
    outlives,
    closes: runs.some(({ phase }) => phase === 'close'),
    cleared: ended.length === 0 && !outlives && isScheduledByUser(lead) && lead.type !== 'PROMISE',
    leavesOpen: holds && !outlives,
    critical: waits.some(({ critical }) => critical),
    criticalWait: calls.concat(absorbed).reduce((sum, call) => sum + (criticalWaits.get(call) ?? 0), 0),
    marks: [],
    children: [],
  };
}
