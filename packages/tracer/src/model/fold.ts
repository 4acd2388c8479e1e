// Folds the calls that one line makes again and again into groups, each of which becomes a row.
import { resourceType } from '@throughline/probe/model';
import { isScheduledByUser } from './call-names';
import type { CallTimes } from './call-waits';
import type { Call } from './calls';
import type { Resource, Trace } from './trace-file';

export interface Group {
  readonly key: string;
  readonly parent: Group | undefined;
  /** The root has none. */
  readonly calls: Call[];
  /** The calls below it that need no row, such as a `console.log`. */
  readonly absorbed: Call[];
  readonly children: Map<string, Group>;
}

/** How far up to look for the same call, as recursion makes it. */
const LONGEST_CYCLE = 32;
/** A `Promise.all` of up to this many calls gives each a row, so that the slow one shows. */
const MAX_MEMBER_ROWS = 8;

/** A promise that the request waited for this long has a row, whatever its call made. */
const SHORTEST_WAIT_MS = 5;

function newGroup(key: string, parent: Group | undefined): Group {
  return { key, parent, calls: [], absorbed: [], children: new Map() };
}

/** The delay is left out: timers of one line fold even where their delays differ. */
function groupKey(call: Call, { operations }: CallTimes): string {
  const { lead, name, consumer } = call;
  const members = consumer?.members ?? [];
  const position = members.length > 1 && members.length <= MAX_MEMBER_ROWS ? members.indexOf(call) : -1;
  return `${lead.name} ${name.name} ${lead.file}:${lead.line}:${lead.column} ${position} ${operations[0]?.label}`;
}

function findRepeat(key: string, parent: Group): Group | undefined {
  let group: Group | undefined = parent;
  for (let depth = 0; group !== undefined && depth < LONGEST_CYCLE; depth++, group = group.parent) {
    if (group.key === key) return group;
  }
  return parent.children.get(key);
}

function waitsForSomething({ type, runs, pending, unref, operation }: Resource): boolean {
  const { servedBy, sends } = resourceType(type);
  if (operation !== undefined) return true;
  const waits = type === 'Timeout' || type === 'WORKER' || (servedBy !== undefined && !sends);
  return waits && !unref && (runs.length > 0 || pending === true);
}

function needsRow({ lead, resources, consumer }: Call, criticalWait: number = 0): boolean {
  const isUsersPromise = lead.file !== null && lead.type === 'PROMISE';
  if (isUsersPromise && consumer === undefined && criticalWait >= SHORTEST_WAIT_MS) return true;
  // In a Promise.all, a call that a shared connection answers may have made nothing but its promise.
  const isOneOfSeveral = (consumer?.members.length ?? 0) > 1;
  return isOneOfSeveral || isScheduledByUser(lead) || resources.some(waitsForSomething);
}

/** Returns the groups that need a row, parents first, after the root. */
export function fold(
  { kind }: Trace,
  calls: readonly Call[],
  times: ReadonlyMap<Call, CallTimes>,
  criticalWaits: ReadonlyMap<Call, number>,
): [root: Group, ...groups: Group[]] {
  const root = newGroup('', undefined);
  const groups: Group[] = [];
  const placed = new Map<Call | undefined, Group>([[undefined, root]]);

  function place(call: Call): Group {
    const parent = placed.get(call.container)!;
    // What a program's top level starts with no line of the user's is a loader's work.
    if (kind === 'program' && parent === root && call.lead.file === null) {
      root.absorbed.push(call);
      return root;
    }
    const key = groupKey(call, times.get(call)!);
    let group = findRepeat(key, parent);
    if (group === undefined) {
      groups.push((group = newGroup(key, parent)));
      parent.children.set(key, group);
    }
    group.calls.push(call);
    return group;
  }

  for (const call of calls) {
    // Place the containers first: an await begins after the call that it contains. Until then each maps to the root, so
    // that a cycle of containers ends this loop.
    const unplaced: Call[] = [];
    for (let at: Call | undefined = call; at !== undefined && !placed.has(at); at = at.container) {
      placed.set(at, root);
      unplaced.push(at);
    }
    for (const each of unplaced.reverse()) placed.set(each, place(each));
  }

  for (const group of groups.toReversed()) {
    if (group.children.size === 0 && !group.calls.some((call) => needsRow(call, criticalWaits.get(call))))
      group.parent!.children.delete(group.key);
  }
  const absorbers = new Map<Group, Group>();
  const kept = groups.filter((group) => {
    const parent = group.parent!;
    if (parent.children.has(group.key)) return true;
    const absorber = absorbers.get(parent) ?? parent;
    absorbers.set(group, absorber);
    for (const call of group.calls) absorber.absorbed.push(call);
    return false;
  });
  return [root, ...kept];
}
