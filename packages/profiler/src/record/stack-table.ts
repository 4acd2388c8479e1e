import type { Profiler } from 'node:inspector';
import { resolveSite, sourceLine } from '@throughline/probe';
import { createFrameTable } from '../model/frames';
import { addTo } from '../model/histogram';
import type { ProfileFrame } from '../model/profile-file';
import { findCallLine, readFunction } from './call-line';

/** Where the samples of one of V8's nodes were taken. */
export interface SampledCode {
  readonly kind: 'idle' | 'gc' | 'work';
  /** V8 counts samples by line for each node, not for each sample. So each sample is shared out over those lines. */
  readonly frames: ReadonlyArray<[frame: number | null, share: number]>;
  /**
   * Stacks count as the same code if they have the same user's functions or, with none, the same innermost function
   * that is not Node's. It is `null` where all are Node's.
   */
  readonly signature: number | null;
  /** The user's code or a library's is on the stack. */
  readonly isApplication: boolean;
}

export interface StackTable {
  readonly frames: readonly ProfileFrame[];
  /** Takes in V8's call tree, and gives what is known of each node by its id. */
  add(nodes: readonly Profiler.ProfileNode[]): Map<number, SampledCode>;
}

type FunctionFrame = Omit<ProfileFrame, 'parent'>;

/** The stack of one of V8's nodes. `userStack` numbers the user's functions on it. */
interface Stack extends Pick<SampledCode, 'signature' | 'isApplication'> {
  readonly node: Profiler.ProfileNode;
  readonly frame: ProfileFrame;
  readonly callees: Stack[];
  readonly userStack: number | null;
}

const WITHOUT_STACK = new Map<string, SampledCode['kind']>([
  ['(idle)', 'idle'],
  ['(garbage collector)', 'gc'],
  ['(program)', 'work'],
]);
/** Finds the last mapping on a line. */
const LAST_COLUMN = 2 ** 30;
/** How many calls deep to look for an inlined function. */
const INLINING_DEPTH = 4;

function describeFunction({ callFrame }: Profiler.ProfileNode): FunctionFrame {
  const { functionName: name, url, lineNumber, columnNumber } = callFrame;
  const { file, line, kind } = resolveSite({
    file: url,
    line: lineNumber + 1,
    column: columnNumber + 1,
    name,
    awaiting: false,
  });
  return { name, file, line, functionLine: line, owner: kind };
}

/** V8 gives a line with no column. On a function's first line, which may be a whole minified file, that says no more. */
function mapLine({ callFrame }: Profiler.ProfileNode, frame: FunctionFrame, line: number): number {
  if (line <= callFrame.lineNumber + 1) return frame.functionLine;
  const mapped = resolveSite({
    file: callFrame.url,
    line,
    column: LAST_COLUMN,
    name: frame.name,
    awaiting: false,
  });
  return mapped.file === frame.file ? mapped.line : frame.functionLine;
}

/** A function below this one that was sampled on a line of this number. */
function findCalleeAt({ callees }: Stack, line: number, depth: number = INLINING_DEPTH): Stack | undefined {
  for (const callee of depth > 0 ? callees : []) {
    if (callee.node.positionTicks?.some((each) => each.line === line)) return callee;
    const deeper = findCalleeAt(callee, line, depth - 1);
    if (deeper !== undefined) return deeper;
  }
  return undefined;
}

function isPastEnd({ owner, file, functionLine }: FunctionFrame, line: number): boolean {
  return (
    owner === 'user' && sourceLine(file, line) === undefined && sourceLine(file, functionLine) !== undefined
  );
}

/** Turns V8's call trees into source-mapped frames. */
export function createStackTable(): StackTable {
  const table = createFrameTable();
  const signatures = createFrameTable();

  function internCaller({ node, frame }: Stack, callee: string): number {
    if (frame.owner !== 'user') return table.intern(frame);
    const ownSamples = new Map<number, number>();
    for (const { line, ticks } of node.positionTicks ?? [])
      addTo(ownSamples, mapLine(node, frame, line), ticks);
    const line = findCallLine(frame.file, frame.functionLine, callee, ownSamples);
    return table.intern({ ...frame, line: line ?? frame.functionLine });
  }

  /** V8 counts some samples of an inlined function for its caller, with a line number from the inlined one's file. */
  function internLine(stack: Stack, line: number): number {
    const { node, frame } = stack;
    const own = mapLine(node, frame, line);
    const inlined = findCalleeAt(stack, line);
    const isOwn = (): boolean =>
      line === node.callFrame.lineNumber + 1 ||
      (own !== frame.functionLine && readFunction(frame.file, frame.functionLine).has(own));
    if (inlined !== undefined && !isOwn())
      return table.intern({ ...inlined.frame, line: mapLine(inlined.node, inlined.frame, line) });
    return table.intern({ ...frame, line: isPastEnd(frame, own) ? frame.functionLine : own });
  }

  function internLines(stack: Stack): SampledCode['frames'] {
    const { positionTicks } = stack.node;
    const counts = positionTicks?.length ? positionTicks : [{ line: 0, ticks: 1 }];
    const total = counts.reduce((sum, { ticks }) => sum + ticks, 0);
    return counts.map(({ line, ticks }) => [internLine(stack, line), ticks / total]);
  }

  function extendStack(caller: Stack | undefined, node: Profiler.ProfileNode): Stack {
    const parent = caller ? internCaller(caller, node.callFrame.functionName) : null;
    const frame = { parent, ...describeFunction(node) };
    const { userStack = null, signature = null, isApplication = false } = caller ?? {};
    const own = { node, frame, callees: [] };
    if (frame.owner === 'user') {
      const extended = signatures.intern({ ...frame, parent: userStack });
      return { ...own, userStack: extended, signature: extended, isApplication: true };
    }
    const keepsSignature = userStack !== null || frame.owner === 'runtime';
    return {
      ...own,
      userStack,
      signature: keepsSignature ? signature : signatures.intern({ ...frame, parent: null }),
      isApplication: isApplication || frame.owner === 'library',
    };
  }

  function add(nodes: readonly Profiler.ProfileNode[]): Map<number, SampledCode> {
    const code = new Map<number, SampledCode>();
    const callers = new Map<number, Stack>();
    const sampled: Stack[] = [];
    // The root comes first, and each node before its children.
    for (const node of nodes.slice(1)) {
      const kind = WITHOUT_STACK.get(node.callFrame.functionName);
      if (kind !== undefined) {
        code.set(node.id, { kind, frames: [[null, 1]], signature: null, isApplication: false });
        continue;
      }
      const caller = callers.get(node.id);
      const stack = extendStack(caller, node);
      caller?.callees.push(stack);
      for (const child of node.children ?? []) callers.set(child, stack);
      // V8 also notes the stack at each deoptimisation, which it does not count as a hit.
      if (node.hitCount) sampled.push(stack);
    }
    for (const stack of sampled) {
      const { node, signature, isApplication } = stack;
      code.set(node.id, { kind: 'work', frames: internLines(stack), signature, isApplication });
    }
    return code;
  }

  return { frames: table.frames, add };
}
