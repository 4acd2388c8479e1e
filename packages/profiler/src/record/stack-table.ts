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

/** A stack so far. `userStack` numbers the user's functions on it. */
interface Caller extends Pick<SampledCode, 'signature' | 'isApplication'> {
  readonly frame: ProfileFrame;
  readonly userStack: number | null;
}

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
  const signatures = createFrameTable();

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

  function extendStack(caller: Caller | undefined, frame: ProfileFrame): Caller {
    const { userStack = null, signature = null, isApplication = false } = caller ?? {};
    if (frame.owner === 'user') {
      const extended = signatures.intern({ ...frame, parent: userStack });
      return { frame, userStack: extended, signature: extended, isApplication: true };
    }
    const keepsSignature = userStack !== null || frame.owner === 'runtime';
    return {
      frame,
      userStack,
      signature: keepsSignature ? signature : signatures.intern({ ...frame, parent: null }),
      isApplication: isApplication || frame.owner === 'library',
    };
  }

  function add(nodes: readonly Profiler.ProfileNode[]): Map<number, SampledCode> {
    const code = new Map<number, SampledCode>();
    const callers = new Map<number, Caller>();
    // The root comes first, and each node before its children.
    for (const node of nodes.slice(1)) {
      const { functionName } = node.callFrame;
      const kind = WITHOUT_STACK.get(functionName);
      if (kind !== undefined) {
        code.set(node.id, { kind, frames: [[null, 1]], signature: null, isApplication: false });
        continue;
      }
      const caller = callers.get(node.id);
      const frame = {
        parent: caller ? internCaller(caller.frame, functionName) : null,
        ...describeFunction(node),
      };
      const stack = extendStack(caller, frame);
      for (const child of node.children ?? []) callers.set(child, stack);
      // V8 also notes the stack at each deoptimisation, which it does not count as a hit.
      if (node.hitCount)
        code.set(node.id, {
          kind: 'work',
          frames: internLines(node, frame),
          signature: stack.signature,
          isApplication: stack.isApplication,
        });
    }
    return code;
  }

  return { frames: table.frames, add };
}
