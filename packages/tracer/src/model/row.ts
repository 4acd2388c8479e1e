import { resourceType, type ServedBy } from '@throughline/probe/model';
import { AWAIT, isScheduledByUser } from './call-names';
import { allResources, type Group } from './fold';
import { resourceLabel, type CallName } from './label';
import type { Mark, Phase, Resource, Run } from './trace-file';

/** One line of a tree: a call in the user's code, with all that is folded into it. */
export interface Row {
  /** The id of the resource that it is known by. */
  readonly id: number;
  readonly name: CallName;
  readonly label: string;
  readonly file: string | null;
  readonly line: number | null;
  readonly init: number;
  /** When the user's callback ran, from its first run to its last; `undefined` if it never did. */
  readonly before: number | undefined;
  readonly after: number | undefined;
  readonly phase: Phase | undefined;
  readonly servedBy: ServedBy | undefined;
  /** Everything in the row, in the order of its making, and all the runs of it, in theirs. */
  readonly resources: readonly Resource[];
  readonly runs: readonly Run[];
  /** How often the call was made, or an interval fired. */
  readonly count: number;
  /** What is folded into it. */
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
  critical: boolean;
  readonly marks: Mark[];
  readonly children: Row[];
}

export function countFolded(resources: readonly Resource[]): Pick<Row, 'promises' | 'internals'> {
  const promises = resources.filter(({ type }) => type === 'PROMISE').length;
  return { promises, internals: resources.length - promises };
}

function inOrder(resources: readonly Resource[]): Run[] {
  return resources.flatMap(({ runs }) => runs).sort((a, b) => a.before - b.before);
}

/** The I/O whose callback ran last. */
function lastIo(resources: readonly Resource[]): Resource | undefined {
  const lastRun = ({ runs, pending }: Resource): number => runs.at(-1)?.before ?? (pending ? -1 : -2);
  return resources
    .filter(
      (resource) =>
        resourceType(resource.type).servedBy !== undefined &&
        !resourceType(resource.type).sends &&
        lastRun(resource) > -2,
    )
    .sort((a, b) => lastRun(a) - lastRun(b))
    .at(-1);
}

/** What else ends a wait, where there is no I/O. */
const WAKERS = new Set(['Timeout', 'Immediate', 'WORKER']);

/** `fs.readFile` runs four callbacks, and only the last is the user's. */
function callbackRuns(group: Group, runs: readonly Run[], io: Resource | undefined): Run[] {
  const { leads, firstUse } = group;
  const scheduled = isScheduledByUser(leads[0]!) && leads.some((lead) => lead.runs.length > 0);
  if (scheduled || leads[0]!.name === AWAIT) return inOrder(leads);
  const usedAt = firstUse?.init ?? -1;
  const used = runs.findLast(({ before, after }) => before <= usedAt && usedAt <= after);
  const wakes = io?.runs.slice(-1) ?? inOrder(group.resources.filter(({ type }) => WAKERS.has(type)));
  const last = wakes.at(-1);
  const first = used ?? wakes[0];
  if (first === undefined) return [];
  return leads.length > 1 && last !== undefined && last.after > first.after ? [first, last] : [first];
}

export function buildRow(group: Group, duration: number): Row {
  const { name, leads } = group;
  const lead = leads[0]!;
  const resources = allResources(group);
  const runs = inOrder(resources);
  const io = lastIo(group.resources);
  const callbacks = callbackRuns(group, runs, io);
  const holds = group.resources.some(({ type, pending, unref }) => pending && !unref && type !== 'PROMISE');
  const outlives =
    callbacks.some(({ before }) => before > duration) ||
    (isScheduledByUser(lead) ? leads.some(({ pending }) => pending) : holds && callbacks.length === 0);
  const isLead = new Set(leads);
  return {
    id: lead.id,
    name,
    label: resourceLabel(name),
    file: lead.file,
    line: lead.line,
    init: resources[0]!.init,
    before: callbacks[0]?.before,
    after: callbacks.at(-1)?.after,
    phase: callbacks[0]?.phase,
    servedBy: io && resourceType(io.type).servedBy,
    resources,
    runs,
    count: Math.max(leads.length, lead.name === 'setInterval' ? callbacks.length : 0),
    ...countFolded(resources.filter((resource) => !isLead.has(resource))),
    outlives,
    closes: runs.some(({ phase }) => phase === 'close'),
    cleared: callbacks.length === 0 && !outlives && isScheduledByUser(lead) && lead.type !== 'PROMISE',
    leavesOpen: holds && !outlives,
    critical: false,
    marks: [],
    children: [],
  };
}
