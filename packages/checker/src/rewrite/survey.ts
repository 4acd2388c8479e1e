import type { BlockStatement, Function as FunctionNode, Node, Program } from '@babel/types';

/** What the rewriter needs to know of one function. */
export interface Surveyed {
  readonly node: FunctionNode;
  readonly parent: Surveyed | undefined;
  /** 1 at the top level. */
  readonly depth: number;
  /** Its parameters and variables, whichever block they are in. */
  readonly declared: Set<string>;
  /** The names that it, or a function inside it, uses. */
  readonly used: Set<string>;
  /** The names that its body declares with `var` or `function`, repeats included. */
  readonly hoisted: string[];
  /** The `await` expressions and `for await` loops of its own body. */
  readonly waits: Node[];
  /** Its `catch` and `finally` blocks, where a failed wait resumes. */
  readonly handlers: BlockStatement[];
  /** The `fn` of each `fn.bind(...)` in its own body. */
  readonly bound: Node[];
  hasClosures: boolean;
}

const FUNCTIONS = new Set([
  'FunctionDeclaration',
  'FunctionExpression',
  'ArrowFunctionExpression',
  'ObjectMethod',
  'ClassMethod',
  'ClassPrivateMethod',
]);

function isFunction(node: Node): node is FunctionNode {
  return FUNCTIONS.has(node.type);
}

function boundNames(pattern: Node | null | undefined): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ObjectPattern':
      return pattern.properties.flatMap(boundNames);
    case 'ArrayPattern':
      return pattern.elements.flatMap(boundNames);
    case 'ObjectProperty':
      return boundNames(pattern.value);
    case 'AssignmentPattern':
      return boundNames(pattern.left);
    case 'RestElement':
      return boundNames(pattern.argument);
    default:
      return [];
  }
}

function note(node: Node, within: Surveyed): void {
  if (node.type === 'Identifier') within.used.add(node.name);
  else if (node.type === 'ThisExpression') within.used.add('this');
  else if (node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await))
    within.waits.push(node);
  else if (node.type === 'CallExpression' && node.callee.type === 'MemberExpression') {
    const { object, property } = node.callee;
    const isBind = property.type === 'Identifier' && property.name === 'bind' && object.type !== 'Super';
    if (isBind && node.start! >= within.node.body.start!) within.bound.push(object);
  } else if (node.type === 'TryStatement') {
    if (node.handler) within.handlers.push(node.handler.body);
    if (node.finalizer) within.handlers.push(node.finalizer);
  } else if (node.type === 'VariableDeclaration' || node.type === 'FunctionDeclaration') {
    const names = ('declarations' in node ? node.declarations : [node]).flatMap(({ id }) => boundNames(id));
    for (const name of names) within.declared.add(name);
    if (!('kind' in node) || node.kind === 'var') within.hoisted.push(...names);
  }
}

function begin(node: FunctionNode, parent: Surveyed | undefined): Surveyed {
  const declared = new Set(node.params.flatMap(boundNames));
  if (node.type !== 'ArrowFunctionExpression') declared.add('this');
  if (parent !== undefined) parent.hasClosures = true;
  const depth = (parent?.depth ?? 0) + 1;
  return {
    node,
    parent,
    depth,
    declared,
    used: new Set(),
    hoisted: [],
    waits: [],
    handlers: [],
    bound: [],
    hasClosures: false,
  };
}

/** Every function of a program, each before those inside it. */
export function survey(program: Program): Surveyed[] {
  const functions: Surveyed[] = [];

  function visit(node: Node, outer: Surveyed | undefined): void {
    if (node.type === undefined) return;
    if (outer !== undefined) note(node, outer);
    const own = isFunction(node) ? begin(node, outer) : undefined;
    if (own !== undefined) functions.push(own);
    for (const key of Object.keys(node)) {
      const value = node[key as keyof Node] as unknown as Node | Node[] | null;
      if (typeof value !== 'object' || value === null || key === 'loc') continue;
      // The `b` of `a.b` and `{ b: 1 }` names no variable.
      if ((key === 'property' || key === 'key') && !('computed' in node && node.computed)) continue;
      const within = key === 'body' || key === 'params' ? (own ?? outer) : outer;
      if (!Array.isArray(value)) visit(value, within);
      else for (const child of value) if (child !== null) visit(child, within);
    }
    if (own !== undefined) for (const name of own.used) if (!own.declared.has(name)) outer?.used.add(name);
  }

  visit(program, undefined);
  return functions;
}

/** How many functions outwards is the nearest whose variables `closure` uses; 0 if it uses none. */
export function captureDistance(closure: Surveyed): number {
  const free = [...closure.used].filter((name) => !closure.declared.has(name));
  for (let outer = closure.parent; outer !== undefined; outer = outer.parent) {
    const { declared } = outer;
    if (free.some((name) => declared.has(name))) return closure.depth - outer.depth;
  }
  return 0;
}
