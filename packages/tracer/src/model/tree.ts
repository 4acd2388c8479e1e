import { timeCall } from './call-waits';
import { indexCalls, type CallIndex } from './calls';
import { markCriticalCalls } from './critical-calls';
import { criticalPath } from './critical-path';
import { fold, type Group } from './fold';
import { collectMarks } from './marks';
import { buildRow, byInit, countFolded, type Row } from './row';
import { listSteps, runningTime, stepAt, type Step } from './steps';
import type { Mark, Resource, Trace } from './trace-file';
import { findUserSteps } from './user-steps';

/** What every view of a trace shows. */
export interface Tree {
  readonly trace: Trace;
  /** Until the response ended: the time that its callbacks held the thread, and the rest. */
  readonly running: number;
  readonly waiting: number;
  /** At each level, in the order in which they ran. */
  readonly rows: readonly Row[];
  /** What is in no row, and its counts. */
  readonly folded: readonly Resource[];
  readonly promises: number;
  readonly internals: number;
  readonly index: CallIndex;
  readonly steps: readonly Step[];
  /** The steps that ran the user's code, each with the first resource that this code made. */
  readonly userSteps: ReadonlyMap<Step, Resource | undefined>;
  readonly criticalPath: readonly Step[];
  /** All of them; those that fell in a row's callback are on that row too. */
  readonly marks: readonly Mark[];
}

function byRunOrder(a: Row, b: Row): number {
  return (a.before ?? Number.MAX_VALUE) - (b.before ?? Number.MAX_VALUE) || a.init - b.init;
}

export function buildTree(trace: Trace): Tree {
  const steps = listSteps(trace);
  const index = indexCalls(trace);
  const times = new Map(index.calls.map((call) => [call, timeCall(call)]));
  const userSteps = findUserSteps(trace, steps, index);
  const path = criticalPath(trace, steps, index.byId);
  const criticalWaits = markCriticalCalls(path, index, times, userSteps);
  const [root, ...groups] = fold(trace, index.calls, times, criticalWaits);

  const rows: Row[] = [];
  const childrenOf = new Map<Group | undefined, Row[]>([[root, rows]]);
  const rowByResource = new Map<Resource | undefined, Row>();
  for (const group of groups) {
    const row = buildRow(group, times, criticalWaits, trace.duration);
    childrenOf.set(group, row.children).get(group.parent)!.push(row);
    for (const resource of row.resources) rowByResource.set(resource, row);
  }
  for (const children of childrenOf.values()) children.sort(byRunOrder);

  const marks = collectMarks(trace, steps);
  for (const mark of marks) {
    const running = mark.duration > 0 ? stepAt(steps, mark.at + mark.duration / 2)?.resource : undefined;
    rowByResource.get(index.byId.get(mark.resource!) ?? running)?.marks.push(mark);
  }

  const folded = root.absorbed.flatMap(({ resources }) => resources).sort(byInit);
  const running = runningTime(steps, trace.duration);
  return {
    trace,
    running,
    waiting: Math.max(0, trace.duration - running),
    rows,
    folded,
    ...countFolded(folded),
    index,
    steps,
    userSteps,
    criticalPath: path.map(({ step }) => step),
    marks,
  };
}

export interface PlacedRow {
  readonly row: Row;
  readonly depth: number;
  /** It is the last of its parent's rows. */
  readonly last: boolean;
}

/** The rows from top to bottom, at any depth without recursion. */
export function* walkRows(rows: readonly Row[]): Generator<PlacedRow> {
  const waiting: PlacedRow[] = [];
  const add = (siblings: readonly Row[], depth: number): void => {
    for (const [index, row] of siblings.toReversed().entries())
      waiting.push({ row, depth, last: index === 0 });
  };
  add(rows, 0);
  for (let next; (next = waiting.pop()) !== undefined;) {
    yield next;
    add(next.row.children, next.depth + 1);
  }
}

/** A request that matched no route is named by its method alone, so its path goes with it. */
export function traceTitle({ name, path }: Pick<Trace, 'name' | 'path'>): string {
  return path === undefined || name.includes(' ') ? name : `${name} ${path}`;
}

const SHORTEST_NOTED_MS = 1;
const OUTLIER_MS = 10;

/** Of folded calls, one that took far longer than the typical one would otherwise not show. */
function longestNote({ waits }: Row): string | undefined {
  const lengths = waits.map(({ init, before = init }) => before - init).sort((a, b) => a - b);
  const [median, longest] = [lengths[(lengths.length - 1) >> 1]!, lengths.at(-1)!];
  return longest > 2 * median + OUTLIER_MS ? `longest ${longest.toFixed(1)} ms` : undefined;
}

/** The phrases that every view puts beside a row. `brief` is for a narrow terminal. */
export function rowNotes(row: Row, { kind, outcome }: Trace, brief: boolean = false): string[] {
  const outlives = brief ? 'outlives' : `outlives the ${kind}`;
  const late = outcome === 'unfinished' || kind === 'program' ? 'still pending' : outlives;
  return [
    row.phase,
    row.servedBy,
    row.closes && row.phase !== 'close' && 'then close',
    row.outlives && late,
    row.cleared && 'cleared',
    row.leavesOpen && 'leaves a handle open',
    ...row.marks
      .filter(({ rule }) => rule !== 'outlived' || !row.outlives)
      .map(({ rule, duration }) => (duration > 0 ? `${rule} ${Math.round(duration)} ms` : rule)),
    (row.queued ?? 0) >= SHORTEST_NOTED_MS && `queued ${row.queued!.toFixed(1)} ms`,
    row.unsent > Math.max(OUTLIER_MS, (row.wait ?? 0) / 4) && `sent after ${row.unsent.toFixed(1)} ms`,
    longestNote(row),
  ].filter((note) => typeof note === 'string');
}

export function foldedNote({ promises, internals }: Pick<Row, 'promises' | 'internals'>): string | undefined {
  const counted = (count: number, noun: string): string[] =>
    count === 0 ? [] : [`${count} ${noun}${count === 1 ? '' : 's'}`];
  const parts = [...counted(promises, 'promise'), ...counted(internals, 'internal')];
  return parts.length === 0 ? undefined : `${parts.join(' and ')} folded`;
}
