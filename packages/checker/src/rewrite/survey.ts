import type { BlockStatement, Function as FunctionNode, Node, Program } from '@babel/types';
import {
  forEachChild,
  isCall,
  isFunction,
  isMember,
  isWrapper,
  listBindings,
  staticName,
  unwrap,
} from './syntax';

/** What the code around an expression does with it. */
export type Role = 'value' | 'object' | 'receiver' | 'callee' | 'target' | 'statement';

export interface Occurrence {
  readonly node: Node;
  readonly parent: Node;
  readonly role: Role;
  /** The innermost loop around it in its own function. */
  readonly loop: Node | undefined;
}

/** What the rewriter needs to know of one function. */
export interface Surveyed {
  readonly node: FunctionNode;
  /** Its own name, or that of the variable or property that it is given to. */
  readonly name: string | undefined;
  readonly parent: Surveyed | undefined;
  /** 1 at the top level. */
  readonly depth: number;
  /** Its parameters and variables, whichever block they are in, each with what it is given. */
  readonly declared: Map<string, Array<{ readonly value: Node; readonly field: string | undefined }>>;
  /** The names that it, or a function inside it, uses. */
  readonly used: Set<string>;
  /** The names that its body declares with `var` or `function`, repeats included. */
  readonly hoisted: string[];
  /** The `await` and `yield` expressions and `for await` loops of its own body. */
  readonly waits: Node[];
  /** The `await` expressions whose innermost loop has no counter and no collection. */
  readonly openEndedWaits: Set<Node>;
  /** Its `catch` and `finally` blocks, where a failed wait resumes. */
  readonly handlers: BlockStatement[];
  /** Its `if` and `while` statements, and its conditional and logical expressions. */
  readonly branches: Array<{ readonly test: Node; readonly node: Node }>;
  /** The expressions, returns and declarations of its own body that may get a hook. */
  readonly occurrences: Occurrence[];
  hasClosures: boolean;
}

const HOOKED =
  /^(?:Identifier|(?:Optional)?(?:Member|Call)Expression|AssignmentExpression|ReturnStatement|VariableDeclarator|SpreadElement|ForOfStatement)$/;
const LOOP = /^(?:While|DoWhile|For|ForOf)Statement$/;
const PATTERN = /^(?:ObjectPattern|ArrayPattern|RestElement|ObjectProperty|AssignmentPattern)$/;
/** Inside these, added text could change the meaning, or would run after the function's call has ended. */
const LEFT_ALONE =
  /^(?:ClassBody|Decorator|UpdateExpression|TS(?!As|Satisfies|NonNull|TypeAssertion|Instantiation))/;
const TYPE_KEYS = new Set(['typeAnnotation', 'typeParameters', 'typeArguments', 'returnType', 'implements']);

function findRole(parent: Node, key: string, outer: Role): Role {
  if (isWrapper(parent)) return outer;
  if (key === 'object' && isMember(parent)) return outer === 'callee' ? 'receiver' : 'object';
  if (key === 'callee' || key === 'tag') return 'callee';
  if (key === 'id' || key === 'param' || parent.type === 'MetaProperty') return 'target';
  if (key === 'left' && /^(?:Assignment|For)/.test(parent.type)) return 'target';
  if (outer === 'target' && PATTERN.test(parent.type) && key !== 'key' && key !== 'right') return 'target';
  if (parent.type === 'UnaryExpression' && /^(?:delete|typeof)$/.test(parent.operator)) return 'target';
  return parent.type === 'ExpressionStatement' ? 'statement' : 'value';
}

function declare(fn: Surveyed, pattern: Node, value?: Node | null): string[] {
  return listBindings(pattern).map(([name, field]) => {
    if (!fn.declared.has(name)) fn.declared.set(name, []);
    if (value) fn.declared.get(name)!.push({ value, field });
    return name;
  });
}

function note(node: Node, parent: Node, fn: Surveyed): void {
  if (node.type === 'Identifier') fn.used.add(node.name);
  else if (node.type === 'ThisExpression') fn.used.add('this');
  else if (node.type === 'AwaitExpression' || node.type === 'YieldExpression') fn.waits.push(node);
  else if (node.type === 'ForOfStatement' && node.await) fn.waits.push(node);
  else if (
    node.type === 'IfStatement' ||
    node.type === 'WhileStatement' ||
    node.type === 'ConditionalExpression'
  )
    fn.branches.push({ test: node.test, node });
  else if (node.type === 'LogicalExpression') fn.branches.push({ test: node.left, node });
  else if (node.type === 'TryStatement') {
    if (node.handler) fn.handlers.push(node.handler.body);
    if (node.finalizer) fn.handlers.push(node.finalizer);
  } else if (node.type === 'FunctionDeclaration') fn.hoisted.push(...declare(fn, node.id!));
  else if (node.type === 'VariableDeclaration') {
    const items = parent.type === 'ForOfStatement' ? parent.right : undefined;
    const names = node.declarations.flatMap(({ id, init }) => declare(fn, id, init ?? items));
    if (node.kind === 'var') fn.hoisted.push(...names);
  } else if (node.type === 'AssignmentExpression' && node.left.type === 'Identifier')
    fn.declared.get(node.left.name)?.push({ value: node.right, field: undefined });
}

function isOpenEnded(loop: Node | undefined): boolean {
  if (loop === undefined || !('test' in loop) || ('update' in loop && loop.update)) return false;
  const { test } = loop;
  const operands = test?.type === 'BinaryExpression' ? [test.left, test.right] : [test];
  return !operands.some((operand) => operand && /^(?:length|size)$/.test(staticName(operand) ?? ''));
}

function findName(node: FunctionNode, parent: Node): string | undefined {
  if ('id' in node && node.id) return node.id.name;
  if (parent.type === 'VariableDeclarator') return listBindings(parent.id)[0]?.[0];
  return staticName(node) ?? ('value' in parent ? staticName(parent) : undefined);
}

function begin(node: FunctionNode, name: string | undefined, parent: Surveyed | undefined): Surveyed {
  const fn: Surveyed = {
    node,
    name,
    parent,
    depth: (parent?.depth ?? 0) + 1,
    declared: new Map(node.type === 'ArrowFunctionExpression' ? [] : [['this', []]]),
    used: new Set(),
    hoisted: [],
    waits: [],
    openEndedWaits: new Set(),
    handlers: [],
    branches: [],
    occurrences: [],
    hasClosures: false,
  };
  for (const parameter of node.params) declare(fn, parameter);
  if (parent !== undefined) parent.hasClosures = true;
  return fn;
}

/** Every function of a program, each before those inside it. */
export function survey(program: Program): Surveyed[] {
  const functions: Surveyed[] = [];

  /** `role` is missing where no hook may go. */
  function visit(
    node: Node,
    parent: Node,
    outer: Surveyed | undefined,
    role: Role | undefined,
    loop?: Node,
  ): void {
    if (outer !== undefined) note(node, parent, outer);
    if (node.type === 'AwaitExpression' && isOpenEnded(loop)) outer?.openEndedWaits.add(node);
    if (role !== undefined && HOOKED.test(node.type)) outer!.occurrences.push({ node, parent, role, loop });
    const own = isFunction(node) ? begin(node, findName(node, parent), outer) : undefined;
    if (own !== undefined) functions.push(own);
    const isOpen = role !== undefined && !LEFT_ALONE.test(node.type);
    const innerLoop = isOpen && LOOP.test(node.type) ? node : loop;
    forEachChild(node, (child, key) => {
      if (own !== undefined && key === 'body') visit(child, node, own, 'value');
      else if (own !== undefined && key === 'params') visit(child, node, own, undefined);
      // `new f(a).b()` would construct `f`.
      else if (!isOpen || TYPE_KEYS.has(key) || (node.type === 'NewExpression' && key === 'callee'))
        visit(child, node, outer, undefined);
      else visit(child, node, outer, findRole(node, key, role), innerLoop);
    });
    if (own !== undefined) for (const name of own.used) if (!own.declared.has(name)) outer?.used.add(name);
  }

  visit(program, program, undefined, undefined);
  return functions;
}

/** The function that declares a name that `fn` uses. Nothing for a variable of the module, or a global. */
export function findScope(fn: Surveyed | undefined, name: string): Surveyed | undefined {
  return fn === undefined || fn.declared.has(name) ? fn : findScope(fn.parent, name);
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

/** Whether a wait is repeated until a condition holds, by a loop or by recursion. */
export function isPolling(wait: Node, { openEndedWaits, name, used }: Surveyed): boolean {
  return openEndedWaits.has(wait) || (name !== undefined && used.has(name));
}

/** The object of `fn.bind(...)`, for each such call in a function's own body. */
export function listBound({ occurrences }: Surveyed): Node[] {
  return occurrences.flatMap(({ node }) => {
    const callee = isCall(node) ? unwrap(node.callee) : undefined;
    const isBind =
      callee?.type === 'MemberExpression' && staticName(callee) === 'bind' && callee.object.type !== 'Super';
    return isBind ? [callee.object] : [];
  });
}
