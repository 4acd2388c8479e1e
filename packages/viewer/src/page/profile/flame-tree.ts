import {
  functionName,
  listStack,
  type Profile,
  type ProfileFrame,
  type Share,
} from '@throughline/profiler/model';

/** One box of the flame graph: a function under its callers, or a request's name. */
export interface FlameNode {
  /** Its number in the tree, which is its name in the address. */
  readonly id: number;
  readonly name: string;
  readonly frame: ProfileFrame | undefined;
  readonly parent: FlameNode | undefined;
  readonly depth: number;
  /** Heaviest first. */
  readonly children: FlameNode[];
  /** The milliseconds of the boxes to its left. */
  start: number;
  cpu: number;
}

/** Dozens of a framework's frames lead to each handler. This keeps the user's functions, and what the last one called. */
function withoutFrameworkCallers(stack: readonly ProfileFrame[]): ProfileFrame[] {
  const last = stack.findLastIndex(({ owner }) => owner === 'user');
  return stack.filter(({ owner }, index) => owner === 'user' || index > last);
}

/** All nodes by id, the root first. Below the root are the requests' names, and below those their stacks. */
export function buildFlameTree(profile: Profile, shares: readonly Share[], allFrames: boolean): FlameNode[] {
  const nodes: FlameNode[] = [];
  const byKey = new Map<string, FlameNode>();

  function charge(cpu: number, parent: FlameNode | undefined, name: string, frame?: ProfileFrame): FlameNode {
    const key = [parent?.id, frame?.functionLine, frame?.file, name].join('\0');
    let node = byKey.get(key);
    if (node === undefined) {
      const depth = parent === undefined ? 0 : parent.depth + 1;
      node = { id: nodes.length, name, frame, parent, depth, children: [], start: 0, cpu: 0 };
      byKey.set(key, node);
      nodes.push(node);
      parent?.children.push(node);
    }
    node.cpu += cpu;
    return node;
  }

  charge(0, undefined, 'all');
  for (const { name, stacks } of shares)
    for (const { frame, cpu } of stacks) {
      const stack = listStack(profile.frames, frame).reverse();
      const shown = allFrames ? stack : withoutFrameworkCallers(stack);
      const top = charge(cpu, charge(cpu, undefined, 'all'), name);
      shown.reduce((caller, each) => charge(cpu, caller, functionName(each), each), top);
    }

  // A parent has a lower id than its children, so its start is known first.
  for (const { start, children } of nodes) {
    children.sort((a, b) => b.cpu - a.cpu).reduce((left, child) => (child.start = left) + child.cpu, start);
  }
  return nodes;
}

/** The node and its callers, the root first. */
export function listAncestry(node: FlameNode): FlameNode[] {
  const path: FlameNode[] = [];
  for (let each: FlameNode | undefined = node; each !== undefined; each = each.parent) path.unshift(each);
  return path;
}
