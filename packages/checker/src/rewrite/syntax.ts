// Questions about single nodes of the syntax tree.
import type {
  CallExpression,
  Function as FunctionNode,
  MemberExpression,
  Node,
  OptionalCallExpression,
  OptionalMemberExpression,
} from '@babel/types';

export type Member = MemberExpression | OptionalMemberExpression;
export type CallNode = CallExpression | OptionalCallExpression;

type Wrapper = Extract<Node, { type: (typeof WRAPPERS)[number] }>;

const FUNCTIONS = new Set([
  'FunctionDeclaration',
  'FunctionExpression',
  'ArrowFunctionExpression',
  'ObjectMethod',
  'ClassMethod',
  'ClassPrivateMethod',
]);
const WRAPPERS = [
  'ParenthesizedExpression',
  'TSAsExpression',
  'TSSatisfiesExpression',
  'TSNonNullExpression',
  'TSTypeAssertion',
  'TSInstantiationExpression',
] as const;

export function isFunction(node: Node): node is FunctionNode {
  return FUNCTIONS.has(node.type);
}

export function isMember(node: Node): node is Member {
  return node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression';
}

export function isCall(node: Node): node is CallNode {
  return node.type === 'CallExpression' || node.type === 'OptionalCallExpression';
}

/** Parentheses, or a TypeScript assertion. */
export function isWrapper(node: Node): node is Wrapper {
  return (WRAPPERS as readonly string[]).includes(node.type);
}

export function unwrap(node: Node): Node {
  return isWrapper(node) ? unwrap(node.expression) : node;
}

/** Calls `visit` for each child that can hold code. The `b` of `a.b` and `{ b: 1 }` names no variable, and is left out. */
export function forEachChild(node: Node, visit: (child: Node, key: string) => void): void {
  for (const key in node) {
    const value = node[key as keyof Node] as unknown as Node | Array<Node | null> | null;
    if (typeof value !== 'object' || value === null || key === 'loc' || key === 'label') continue;
    if ((key === 'property' || key === 'key') && !('computed' in node && node.computed)) continue;
    if (Array.isArray(value)) value.forEach((child) => child?.type && visit(child, key));
    else if (value.type !== undefined) visit(value, key);
  }
}

/** The variables that a pattern binds, each with the property that it takes from the value, if it is a direct one. */
export function listBindings(
  pattern: Node | null | undefined,
  field?: string,
): Array<[name: string, field?: string]> {
  switch (pattern?.type) {
    case 'Identifier':
      return [[pattern.name, field]];
    case 'ObjectPattern':
      return pattern.properties.flatMap((property) => listBindings(property, field ?? staticName(property)));
    case 'ArrayPattern':
      return pattern.elements.flatMap((element) => listBindings(element, field));
    case 'ObjectProperty':
      return listBindings(pattern.value, field);
    case 'AssignmentPattern':
      return listBindings(pattern.left, field);
    case 'RestElement':
      return listBindings(pattern.argument, field);
    default:
      return [];
  }
}

/** The name in `a.b`, `a['b']`, `a.#b`, `{ b: 1 }` or a method, if the source spells it. */
export function staticName(node: Node): string | undefined {
  const key = isMember(node) ? node.property : 'key' in node ? node.key : undefined;
  if (key?.type === 'StringLiteral') return key.value;
  if (key?.type === 'PrivateName') return `#${key.id.name}`;
  return key?.type === 'Identifier' && !('computed' in node && node.computed) ? key.name : undefined;
}

/** The name of what a call calls. Compilers write an imported `f()` as `(0, module.f)()`. */
export function calleeName(call: CallNode): string {
  const outer = unwrap(call.callee);
  const callee = outer.type === 'SequenceExpression' ? outer.expressions.at(-1)! : outer;
  return (callee.type === 'Identifier' ? callee.name : staticName(callee)) ?? '';
}

/** `['this', 'a', 'b']` for `this.a.b`. Nothing unless it is a variable or `this`, followed by names alone. */
export function staticPath(expression: Node): string[] | undefined {
  const node = unwrap(expression);
  if (node.type === 'Identifier') return [node.name];
  if (node.type === 'ThisExpression') return ['this'];
  const name = isMember(node) ? staticName(node) : undefined;
  const before = name === undefined ? undefined : staticPath((node as Member).object);
  return before && [...before, name!];
}

/** Whether it still means the same as the argument of a call. */
export function canWrap(node: Node): boolean {
  let inner = node;
  while (inner.type === 'TSNonNullExpression') inner = inner.expression;
  return !/^(?:Sequence|Spread|Super|Import$|MetaProperty|ArgumentPlaceholder)/.test(inner.type);
}

/** Whether wrapping it, as the object of a member, would end the short circuit of an optional chain. */
export function isOptionalChain(node: Node): boolean {
  return node.type === 'TSNonNullExpression'
    ? isOptionalChain(node.expression)
    : node.type.startsWith('Optional');
}
