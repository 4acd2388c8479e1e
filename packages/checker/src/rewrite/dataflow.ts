// What the value of an expression is made from, going by the source alone. Blocks and the order of statements are ignored.
import type { Node } from '@babel/types';
import { findScope, type Occurrence, type Surveyed } from './survey';
import {
  calleeName,
  forEachChild,
  isCall,
  isFunction,
  isMember,
  staticName,
  staticPath,
  unwrap,
} from './syntax';

/** The usual names of a parameter that holds the request. */
export const REQUEST_PARAMETER: RegExp = /^_?(?:req|request|res|reply|ctx|context|c)$/;
const MAX_VARIABLES_FOLLOWED = 20;

/** Takes a node and the property that is taken from its value, if any. Returns whether to look inside it. */
type Visitor = (node: Node, field: string | undefined, fn: Surveyed) => boolean;

/** The property that a node takes from its object: the `b` of `a.b` or of `a.get('b')`. */
function splitLookUp(node: Node): [object: Node, field: string] | undefined {
  const name = isMember(node) ? staticName(node) : undefined;
  if (name !== undefined && isMember(node)) return [node.object, name];
  if (!isCall(node) || !isMember(node.callee) || calleeName(node) !== 'get') return undefined;
  const [key] = node.arguments;
  return key?.type === 'StringLiteral' ? [node.callee.object, key.value] : undefined;
}

/** Visits the parts of an expression, and what the variables in it were given. */
function walkInputs(start: Node, startFn: Surveyed, visitor: Visitor): void {
  const followed = new Set<string>();
  function walk(outer: Node, field: string | undefined, fn: Surveyed): void {
    const node = unwrap(outer);
    if (!visitor(node, field, fn)) return;
    const lookUp = splitLookUp(node);
    if (lookUp !== undefined) return walk(lookUp[0], lookUp[1], fn);
    if (node.type === 'LogicalExpression')
      return [node.left, node.right].forEach((side) => walk(side, field, fn));
    if (node.type !== 'Identifier') return forEachChild(node, (child) => walk(child, undefined, fn));
    const scope = findScope(fn, node.name);
    const key = `${node.name}.${field}`;
    if (scope === undefined || followed.has(key) || followed.size >= MAX_VARIABLES_FOLLOWED) return;
    followed.add(key);
    for (const given of scope.declared.get(node.name)!)
      if (!isFunction(given.value)) walk(given.value, given.field ?? field, scope);
  }
  walk(start, undefined, startFn);
}

/** The nearest of `producers` that go into an expression, each with the property that is taken from it. */
export function findSources(
  expression: Node,
  fn: Surveyed,
  producers: ReadonlyMap<Node, number>,
  self?: Node,
): Array<[number, string?]> {
  const sources: Array<[number, string?]> = [];
  walkInputs(expression, fn, (node, field) => {
    const row = node === self ? undefined : producers.get(node);
    if (row !== undefined) sources.push(field === undefined ? [row] : [row, field]);
    // `context.get('tenant')` is a source of its own, but is also a look-up in `context`.
    return row === undefined || splitLookUp(node) !== undefined;
  });
  return sources;
}

function hasInput(expression: Node, fn: Surveyed, test: (node: Node, fn: Surveyed) => boolean): boolean {
  let isFound = false;
  walkInputs(expression, fn, (node, _, within) => !(isFound ||= test(node, within)));
  return isFound;
}

/** Whether a parameter that holds the request goes into an expression. */
export function usesRequest(expression: Node, fn: Surveyed): boolean {
  return hasInput(expression, fn, (node, within) => {
    if (node.type !== 'Identifier' || !REQUEST_PARAMETER.test(node.name)) return false;
    return findScope(within, node.name)?.declared.get(node.name)!.length === 0;
  });
}

/** Whether one of the function's own parameters goes into an expression. */
export function usesParameter(expression: Node, fn: Surveyed): boolean {
  return hasInput(
    expression,
    fn,
    (node) => node.type === 'Identifier' && fn.declared.get(node.name)?.length === 0,
  );
}

function isPlace(node: Node, place: string): boolean {
  return staticPath(node)?.join('.') === place;
}

/** `if (this.tenant !== tenant) this.tenant = tenant` only saves a write. */
function comparesWith(test: Node, value: Node): boolean {
  const given = staticPath(value)?.join('.');
  if (test.type !== 'BinaryExpression' || given === undefined) return false;
  return isPlace(test.left, given) || isPlace(test.right, given);
}

/**
 * Whether a write depends on what its place held, as those of counters, caches and locks do: the value is made from
 * the place, or a test of the place comes first. A value that is awaited under a test of other shared state is a refresh.
 */
export function dependsOnPlace(
  path: readonly string[],
  value: Node,
  fn: Surveyed,
  isState: (node: Node, fn: Surveyed) => boolean,
): boolean {
  const place = path.join('.');
  const readsPlace = (node: Node): boolean => hasInput(node, fn, (input) => isPlace(input, place));
  if (readsPlace(value)) return true;
  const isAwaited = hasInput(value, fn, (input) => input.type === 'AwaitExpression');
  return fn.branches.some(({ test, node }) => {
    if (test.end! > value.start! || comparesWith(test, value)) return false;
    return readsPlace(test) || (isAwaited && node.end! >= value.end! && hasInput(test, fn, isState));
  });
}

/** Whether a function reads a place before `position`, as one does that takes a batch and starts the next. */
export function readsEarlier(path: readonly string[], position: number, { occurrences }: Surveyed): boolean {
  const place = path.join('.');
  return occurrences.some(
    ({ node, role }) => node.end! <= position && role !== 'target' && isPlace(node, place),
  );
}

/** Whether an expression is a batch that was taken out of a queue: by `splice()`, or from a place that is then reset. */
export function isTakenBatch(expression: Node, fn: Surveyed): boolean {
  const resets = fn.occurrences.flatMap(({ node }) =>
    node.type === 'AssignmentExpression' && node.right.type === 'ArrayExpression'
      ? [staticPath(node.left)?.join('.') ?? '']
      : [],
  );
  return hasInput(
    expression,
    fn,
    (node) => (isCall(node) && calleeName(node) === 'splice') || resets.some((place) => isPlace(node, place)),
  );
}

/** `if (owner === me)` asks whether a place has been overwritten, and makes no use of another's value. */
export function isOnlyCompared({ node, parent }: Occurrence, fn: Surveyed): boolean {
  if (parent.type !== 'BinaryExpression' || !/^[=!]==?$/.test(parent.operator)) return false;
  const other = parent.left === node ? parent.right : parent.left;
  return other.type === 'Identifier' ? fn.declared.has(other.name) : isCall(other);
}

export function testsCall(fn: Surveyed): boolean {
  return fn.branches.some(({ test }) => hasInput(test, fn, isCall));
}
