import {
  collectMarks,
  listSteps,
  traceTitle,
  type LoopLane,
  type Mark,
  type Step,
  type Trace,
  type Tree,
} from '@throughline/tracer/model';
import { decodePath } from './format';

/** What the list and the loop lane need of a trace. Its tree is built only when it is opened. */
export interface Entry {
  /** Unlike a request's id, it does not repeat. */
  readonly key: number;
  readonly trace: Trace;
  readonly title: string;
  readonly steps: readonly Step[];
  readonly marks: readonly Mark[];
}

export type Select = (entry: Entry) => void;

/** What each view of the selected trace is given. */
export interface SelectedTrace {
  readonly entry: Entry;
  readonly tree: Tree;
  /** What ran on its thread. */
  readonly lane: LoopLane<Entry>;
  readonly onSelect: Select;
}

let lastKey = 0;

export function createEntry(trace: Trace): Entry {
  const steps = listSteps(trace);
  return {
    key: ++lastKey,
    trace,
    title: decodePath(traceTitle(trace)),
    steps,
    marks: collectMarks(trace, steps),
  };
}

export function byStart(a: Entry, b: Entry): number {
  return a.trace.start - b.trace.start;
}
