import type { SourceLocation } from '@throughline/probe/model';
import {
  foldedNote,
  resourceLabel,
  rowNotes,
  OWN_CODE,
  walkRows,
  type Mark,
  type OwnRun,
  type Resource,
  type Row,
  type Tree,
} from '@throughline/tracer/model';
import { counted } from '../format';
import type { TimeRange } from '../timeline/time-range';

/** One line of the waterfall: the trace's own code, a row of its tree, or a resource that was folded into either. */
export interface Line
  extends
    SourceLocation,
    Pick<Row, 'label' | 'init' | 'before' | 'after' | 'critical' | 'wait' | 'operation'> {
  /** Its name in the address. */
  readonly key: string;
  readonly depth: number;
  readonly runs: readonly OwnRun[];
  /** One for each call in it. One that was still waiting when recording stopped lasts until `Infinity`. */
  readonly waitBars: ReadonlyArray<TimeRange & { readonly critical?: boolean }>;
  readonly notes: readonly string[];
  readonly marks: readonly Mark[];
  readonly hasChildren: boolean;
  /** What opening its fold shows, and the words on the button that does. */
  readonly fold?: { readonly resources: readonly Resource[]; readonly note: string };
  readonly isResource?: true;
}

function ownLine(tree: Tree): Line {
  const { trace, rows, folded, criticalPath } = tree;
  const note = foldedNote(tree);
  return {
    key: 'own',
    depth: 0,
    label: OWN_CODE[trace.kind],
    file: null,
    line: null,
    init: 0,
    before: trace.runs[0]?.before,
    after: trace.runs[0]?.after,
    critical: criticalPath.some(({ resource }) => resource === undefined),
    runs: trace.runs,
    wait: tree.waiting,
    operation: undefined,
    waitBars: [{ from: 0, until: trace.duration }],
    notes: trace.runs.slice(0, 1).map(({ phase }) => phase),
    marks: [],
    hasChildren: rows.length > 0,
    fold: note === undefined ? undefined : { resources: folded, note },
  };
}

function rowLine(row: Row, depth: number, { trace }: Tree): Line {
  const { id, label, count, resources, waits, outlives, leavesOpen, children } = row;
  const folded = foldedNote(row);
  const stillWaits = (outlives || leavesOpen) && resources.some(({ pending }) => pending);
  return {
    ...row,
    key: String(id),
    depth,
    label: count > 1 ? `${label} ×${count}` : label,
    waitBars: waits.map(({ init, before, critical }) => ({
      from: init,
      until: before ?? (stillWaits ? Infinity : Math.max(init, resources[0]!.settled ?? init)),
      critical,
    })),
    notes: rowNotes(row, trace),
    hasChildren: children.length > 0,
    fold:
      resources.length > 1
        ? { resources, note: folded ?? `${counted(resources.length, 'call')} folded` }
        : undefined,
  };
}

function resourceKey({ id }: Resource): string {
  return `resource-${id}`;
}

function resourceLine(resource: Resource, depth: number): Line {
  const { id, type, trigger, runs, pending, settled, init } = resource;
  const end = runs[0]?.before ?? settled;
  return {
    ...resource,
    wait: end === undefined ? undefined : end - init,
    operation: resource.operation,
    key: resourceKey(resource),
    depth,
    label: resourceLabel(resource),
    before: runs[0]?.before,
    after: runs.at(-1)?.after,
    critical: false,
    waitBars: [{ from: init, until: pending ? Infinity : (runs.at(-1)?.before ?? settled ?? init) }],
    notes: [...runs.slice(0, 1).map(({ phase }) => phase), `${type} id ${id} trigger ${trigger}`],
    marks: [],
    hasChildren: false,
    isResource: true,
  };
}

/** Every line that is not folded, from top to bottom. */
export function buildLines(tree: Tree): Line[] {
  return [
    ownLine(tree),
    ...Array.from(walkRows(tree.rows), ({ row, depth }) => rowLine(row, depth + 1, tree)),
  ];
}

/** The line whose fold holds the resource with this key. */
export function findFoldWith(all: readonly Line[], key: string | undefined): Line | undefined {
  return all.find(({ fold }) => fold?.resources.some((resource) => resourceKey(resource) === key));
}

/** Leaves out what is below the `collapsed` keys, and adds the resources of the `unfolded` ones. */
export function visibleLines(
  all: readonly Line[],
  collapsed: ReadonlySet<string>,
  unfolded: ReadonlySet<string>,
): Line[] {
  let hiddenBelow = Infinity;
  return all.flatMap((line) => {
    if (line.depth > hiddenBelow) return [];
    hiddenBelow = collapsed.has(line.key) ? line.depth : Infinity;
    const inside = unfolded.has(line.key) ? (line.fold?.resources ?? []) : [];
    return [line, ...inside.map((resource) => resourceLine(resource, line.depth + 1))];
  });
}
