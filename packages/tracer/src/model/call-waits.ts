// When a call was made, and when its wait was over.
import { resourceType, type ServedBy } from '@throughline/probe/model';
import { AWAIT, isScheduledByUser, OPERATION } from './call-names';
import type { Call } from './calls';
import type { Phase, Resource, Run } from './trace-file';

/** One wait of a call. Only an interval has several. */
export interface Wait {
  readonly init: number;
  /** When the user's callback began and returned or, with none, when the result came. `undefined` if it never did. */
  readonly before: number | undefined;
  readonly after: number | undefined;
  readonly phase: Phase | undefined;
  /** It is on the critical path. */
  critical: boolean;
}

/** A query, a command or an HTTP call. */
export interface Operation {
  readonly resource: Resource;
  readonly label: string;
  /** `undefined` if it was still waiting when recording stopped. */
  readonly end: number | undefined;
}

export interface CallTimes {
  readonly waits: readonly Wait[];
  readonly operations: readonly Operation[];
  readonly servedBy: ServedBy | undefined;
}

/** The resource types that can end a wait when the call has no I/O. */
const WAKERS = new Set(['Timeout', 'Immediate', 'WORKER']);

function isIo({ type }: Resource): boolean {
  const { servedBy, sends } = resourceType(type);
  return servedBy !== undefined && !sends;
}

/** The latest run of these resources that began by `time`, and whose it is. */
function findLastRun(resources: readonly Resource[], time: number): { run?: Run; resource?: Resource } {
  let last: { run?: Run; resource?: Resource } = {};
  for (const resource of resources) {
    const run = resource.runs.findLast(({ before }) => before <= time);
    if (run !== undefined && run.before >= (last.run?.before ?? -Infinity)) last = { run, resource };
  }
  return last;
}

function listOperations({ resources }: Call, callEnd: number | undefined): Operation[] {
  const labelled = resources.filter(({ operation }) => operation !== undefined);
  // Other labelled resources come from OpenTelemetry's spans, and would count the same calls twice.
  const seenDirectly = labelled.filter(({ type }) => type === OPERATION);
  return (seenDirectly.length > 0 ? seenDirectly : labelled).map((resource, index, all) => ({
    resource,
    label: resource.operation!,
    end: (resource.type === OPERATION ? resource.settled : undefined) ?? all[index + 1]?.init ?? callEnd,
  }));
}

/** The runs that end the call's waits. `fs.readFile` runs four callbacks, and only the last is the user's. */
function findEnds({ lead, resources, result, firstUse }: Call): ReadonlyArray<Partial<Run>> {
  if (lead.name === 'setInterval' && lead.file !== null) return lead.runs;
  if (lead.name === AWAIT || (isScheduledByUser(lead) && lead.runs.length > 0)) return lead.runs.slice(0, 1);
  const io = resources.filter((resource) => isIo(resource) && resource.runs.length > 0);
  const wakers = io.length > 0 ? io : resources.filter(({ type }) => WAKERS.has(type));
  if (result !== undefined) {
    const { settled } = result;
    if (settled === undefined) return [];
    return [{ before: settled, after: settled, phase: findLastRun(wakers, settled).run?.phase }];
  }
  const used =
    firstUse &&
    findLastRun(
      resources.filter(({ id }) => id === firstUse.parent),
      firstUse.init,
    ).run;
  if (used !== undefined) return [used];
  // A pooled connection goes on to serve other calls, so its last run says nothing of this one.
  const settled = resources.findLast(({ type }) => type === OPERATION)?.settled;
  const { run } = findLastRun(wakers, settled ?? Infinity);
  if (settled !== undefined) return [{ before: settled, after: settled, phase: run?.phase }];
  if (run !== undefined) return [run];
  return lead.type === 'PROMISE' ? [{ before: lead.settled, after: lead.settled }] : [];
}

export function timeCall(call: Call): CallTimes {
  const ends = findEnds(call);
  // To its author, `await load()` begins with the call, and not when that first returns.
  const start = call.members.reduce(
    (first, { resources }) => Math.min(first, resources[0]!.init),
    call.resources[0]!.init,
  );
  const waits = (ends.length > 0 ? ends : [{}]).map(({ before, after, phase }, index) => ({
    init: ends[index - 1]?.after ?? start,
    before,
    after,
    phase,
    critical: false,
  }));
  const operations = listOperations(call, waits[0]!.before);
  const io = call.resources.filter(isIo);
  const server = findLastRun(io, Infinity).resource ?? io.findLast(({ pending }) => pending);
  const servedBy = operations.length > 0 ? 'OS' : server && resourceType(server.type).servedBy;
  return { waits, operations, servedBy };
}
