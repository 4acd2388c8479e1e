import { resourceType } from '@throughline/probe/model';
import { AWAIT, isScheduledByUser } from './call-names';
import { groupCalls, type Call } from './calls';
import type { CallName } from './label';
import type { Resource, Trace } from './trace-file';

/** The resources that share a row. */
export interface Group {
  readonly key: string;
  name: CallName;
  readonly parent: Group | undefined;
  /** One for each time that the call was made. The root has none. */
  readonly leads: Resource[];
  readonly resources: Resource[];
  /** Calls made in its callbacks that are not worth a row, such as a `console.log`. */
  readonly absorbed: Resource[];
  readonly children: Map<string, Group>;
  /** The first resource that the user's code made in a callback of this group. */
  firstUse: Resource | undefined;
}

/** How far up to look for the same call, as recursion makes it. */
const LONGEST_CYCLE = 32;

function newGroup(key: string, name: CallName, parent: Group | undefined): Group {
  return {
    key,
    name,
    parent,
    leads: [],
    resources: [],
    absorbed: [],
    children: new Map(),
    firstUse: undefined,
  };
}

export function allResources({ resources, absorbed }: Group): Resource[] {
  return resources.concat(absorbed).sort((a, b) => a.init - b.init);
}

/** The awaits of one function read as a list, although each starts in the callback of the last. */
function followsAwait(lead: Resource, { leads: [earlier] }: Group): boolean {
  return (
    lead.name === AWAIT &&
    earlier?.name === AWAIT &&
    lead.file === earlier.file &&
    lead.caller === earlier.caller
  );
}

/** What a library does after it was called belongs to that call. */
function isInternalTo(lead: Resource, { leads: [hostLead] }: Group): boolean {
  if (lead.file !== null || hostLead === undefined) return false;
  return !isScheduledByUser(hostLead) || hostLead.name === AWAIT;
}

function findRepeat(key: string, parent: Group): Group | undefined {
  let group: Group | undefined = parent;
  for (let depth = 0; group !== undefined && depth < LONGEST_CYCLE; depth++, group = group.parent) {
    if (group.key === key) return group;
  }
  return parent.children.get(key);
}

function needsRow({ leads, resources, children }: Group): boolean {
  return (
    children.size > 0 ||
    isScheduledByUser(leads[0]!) ||
    resources.some((resource) => {
      const { type, runs, pending, unref } = resource;
      if (resourceType(resource.type).sends || unref) return false;
      return (
        (type === 'Timeout' || type === 'WORKER' || resourceType(type).servedBy !== undefined) &&
        (runs.length > 0 || pending)
      );
    })
  );
}

/** Folds promise chains, internals and repeats. Returns the groups that are left, parents first, from the root. */
export function fold({ kind, resources }: Trace, byId: ReadonlyMap<number, Resource>): Group[] {
  const root = newGroup('', { name: undefined }, undefined);
  const groups = [root];
  const calls = groupCalls(resources, byId);
  const placed = new Map<Call | undefined, Group>();

  function place({ lead, name }: Call): Group {
    const host = (lead.parent !== null && placed.get(calls.get(lead.parent))) || root;
    // What a program's top level starts with no line of the user's is a loader's work.
    if (isInternalTo(lead, host) || (kind === 'program' && host === root && lead.file === null)) return host;
    if (lead.file !== null) host.firstUse ??= lead;
    const parent = followsAwait(lead, host) ? host.parent! : host;
    // Timers of one line fold even where their delays differ.
    const key = `${lead.name} ${name.name} ${lead.file}:${lead.line}`;
    let group = findRepeat(key, parent);
    if (group === undefined) {
      groups.push((group = newGroup(key, name, parent)));
      parent.children.set(key, group);
    }
    if (group.name.delay !== name.delay) group.name = { ...name, delay: undefined };
    group.leads.push(lead);
    return group;
  }

  for (const resource of resources) {
    const call = calls.get(resource.id)!;
    if (!placed.has(call)) placed.set(call, place(call));
    placed.get(call)!.resources.push(resource);
  }

  const kept: Group[] = [];
  for (const group of groups.reverse()) {
    if (group.parent === undefined || needsRow(group)) kept.push(group);
    else {
      group.parent.children.delete(group.key);
      for (const resource of allResources(group)) group.parent.absorbed.push(resource);
    }
  }
  return kept.reverse();
}
