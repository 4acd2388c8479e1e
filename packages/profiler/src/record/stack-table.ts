import type { Profiler } from 'node:inspector';
import { resolveSite } from '@throughline/probe';
import { createFrameTable } from '../model/frames';
import type { ProfileFrame } from '../model/profile-file';
import { findCallLine } from './call-line';

/** Where the samples of one of V8's nodes were taken. */
export interface SampledCode {
  readonly kind: 'idle' | 'gc' | 'work';
  /** V8 counts samples by line for each node, not for each sample. So each sample is shared out over those lines. */
  readonly frames: ReadonlyArray<[frame: number | null, share: number]>;
  /** The same number for all stacks with the same user's functions, or `null` if it has none of those. */
  readonly userStack: number | null;
}

export interface StackTable {
  readonly frames: readonly ProfileFrame[];
  /** Takes in V8's call tree, and gives what is known of each node by its id. */
  add(nodes: readonly Profiler.ProfileNode[]): Map<number, SampledCode>;
}

type FunctionFrame = Omit<ProfileFrame, 'parent'>;

const WITHOUT_STACK = new Map<string, SampledCode['kind']>([
  ['(idle)', 'idle'],
  ['(garbage collector)', 'gc'],
  ['(program)', 'work'],
]);
/** Finds the last mapping on a line. */
const LAST_COLUMN = 2 ** 30;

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

/** Turns V8's call trees into source-mapped frames. */
export function createStackTable(): StackTable {
  const table = createFrameTable();
  const userStacks = createFrameTable();

  function internCaller(caller: ProfileFrame, callee: string): number {
    const line = caller.owner === 'user' ? findCallLine(caller.file, caller.functionLine, callee) : undefined;
    return table.intern({ ...caller, line: line ?? caller.functionLine });
  }

  function internLines(node: Profiler.ProfileNode, frame: ProfileFrame): SampledCode['frames'] {
    const counts = node.positionTicks?.length ? node.positionTicks : [{ line: 0, ticks: 1 }];
    const total = counts.reduce((sum, { ticks }) => sum + ticks, 0);
    return counts.map(({ line, ticks }) => [
      table.intern({ ...frame, line: mapLine(node, frame, line) }),
      ticks / total,
    ]);
  }

  function add(nodes: readonly Profiler.ProfileNode[]): Map<number, SampledCode> {
    const code = new Map<number, SampledCode>();
    const callers = new Map<number, { frame: ProfileFrame; userStack: number | null }>();
    // The root comes first, and each node before its children.
    for (const node of nodes.slice(1)) {
      const { functionName } = node.callFrame;
      const kind = WITHOUT_STACK.get(functionName);
      if (kind !== undefined) {
        code.set(node.id, { kind, frames: [[null, 1]], userStack: null });
        continue;
      }
      const caller = callers.get(node.id);
      const frame = {
        parent: caller ? internCaller(caller.frame, functionName) : null,
        ...describeFunction(node),
      };
      const outer = caller?.userStack ?? null;
      const userStack = frame.owner === 'user' ? userStacks.intern({ ...frame, parent: outer }) : outer;
      for (const child of node.children ?? []) callers.set(child, { frame, userStack });
      // V8 also notes the stack at each deoptimisation, which it does not count as a hit.
      if (node.hitCount) code.set(node.id, { kind: 'work', frames: internLines(node, frame), userStack });
    }
    return code;
  }

  return { frames: table.frames, add };
}
