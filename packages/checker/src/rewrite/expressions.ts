// Chooses the hooks for the expressions of one function, other than its waits.
import type { Node } from '@babel/types';
import { isOnlyCompared, isTakenBatch } from './dataflow';
import type { Planner } from './planner';
import { CONTENTS, LAST_ITEM, type SiteDetails } from './protocol';
import { findScope, type Occurrence, type Surveyed } from './survey';
import {
  calleeName,
  canWrap,
  isCall,
  isMember,
  isOptionalChain,
  listBindings,
  staticName,
  staticPath,
  unwrap,
  type CallNode,
} from './syntax';
import { isRequestItself, isSetterCall, planAssignment, planMutatingCall } from './writes';

/** These call a function at once, or keep the context for it. */
const KEEPS_CONTEXT =
  /^(?:map|flatMap|forEach|filter|find\w*|some|every|reduce\w*|(?:toS|s)ort\w*|replace\w*|from|then|catch|finally|call|apply|nextTick|queueMicrotask|set(?:Timeout|Interval|Immediate)|off|remove\w*|un\w+|has|includes|indexOf|delete|promisify|expect)$/;
const ADDS_LISTENER = /^(?:on|once|use|subscribe|(?:add|prepend)\w*Listener)$/;
/** Common arguments that are never such a function. */
const REQUEST_ROOT = /^(?:req|res)$/;
const SENDS = /^(?:log|trace|debug|info|warn|error|fatal|send\w+|track|capture\w*|notify)$/;
const TAKES_MESSAGE = /^(?:shift|pop|dequeue)$/;
const RESOLVES = /^(?:resolve|fulfil+|callback|cb)$/;
const CAN_HOLD_STATE =
  /^(?:Identifier|(?:This|Await|Conditional|Logical|(?:Optional)?(?:Member|Call))Expression)$/;

function isGlobalName(node: Node, fn: Surveyed): boolean {
  const isBuiltIn =
    node.type === 'Identifier' && /^(?:process|Math|Object|Array|Symbol|Number|JSON)$/.test(node.name);
  return isBuiltIn && findScope(fn, node.name) === undefined;
}

function planRead(plan: Planner, node: Node, object: Node, name: string | undefined): void {
  if (name === undefined || name === 'length' || name === 'prototype') return;
  if (!CAN_HOLD_STATE.test(unwrap(object).type) || isOptionalChain(object)) return;
  if (!isRequestItself(object) && !isGlobalName(object, plan.fn))
    plan.wrap(object, 'read', plan.addSite(node, { name }));
}

/** A function that is declared once is the request's own when the request passes it to a call. */
function planArguments(plan: Planner, call: CallNode, name: string): void {
  if (KEEPS_CONTEXT.test(name)) return;
  for (const argument of call.arguments) {
    const root = staticPath(argument)?.[0];
    if (root === undefined || root === 'undefined' || REQUEST_ROOT.test(root)) continue;
    if (root === 'this' || !plan.fn.declared.has(root))
      plan.wrap(argument, 'pass', plan.addSite(argument, { addsListener: ADDS_LISTENER.test(name) }));
  }
}

function planReturn(plan: Planner, value: Node | null | undefined): void {
  if (!value || !canWrap(value)) return;
  const sources = plan.sources(value);
  if (sources !== undefined) plan.wrap(value, 'returns', plan.addSite(value, { sources }));
}

/** Whether the value of a call, or of `a[b]`, is passed through `result()`. */
export function hasResultHook({ node, parent, role }: Occurrence): boolean {
  // In `a.b().c()`, only a look-up is worth a hook that changes the text of a TypeError.
  const isLookUp = role === 'receiver' && (!isCall(node) || /^(?:get|require$)/.test(calleeName(node)));
  // The checker has to know when a setter has returned, and when a logger or a client sends something.
  const isWanted =
    role === 'statement' && (isSetterCall(node) || (isCall(node) && SENDS.test(calleeName(node))));
  if (role !== 'value' && role !== 'object' && !isLookUp && !isWanted) return false;
  if (isOptionalChain(node) && (role !== 'value' || parent.type === 'TSNonNullExpression')) return false;
  if (isMember(node)) return staticName(node) === undefined && staticPath(node.object) !== undefined;
  if (!isCall(node) || node.callee.type === 'Super' || node.callee.type === 'Import') return false;
  // Test runners and compilers look for these by name.
  return node.callee.type !== 'Identifier' || !/^(?:require|eval)$/.test(node.callee.name);
}

function isLastItem(node: Node): boolean {
  if (isCall(node)) return calleeName(node) === 'at' && node.arguments[0]?.type === 'UnaryExpression';
  return (
    isMember(node) && node.property.type === 'BinaryExpression' && staticName(node.property.left) === 'length'
  );
}

/** The details of a `result()` hook, and the variable that its receiver is reached from. */
export function describeResult({ node, loop }: Occurrence): [SiteDetails, root: string | undefined] {
  const member = isCall(node) ? unwrap(node.callee) : node;
  const [root, ...path] = (isMember(member) && staticPath(member.object)) || [];
  const name = isLastItem(node) ? LAST_ITEM : isCall(node) ? calleeName(node) : undefined;
  const loopLines =
    loop && TAKES_MESSAGE.test(name ?? '') ? loop.loc!.end.line - node.loc!.start.line : undefined;
  return [{ name, path: path.length > 0 ? path : undefined, loopLines }, root];
}

export function planExpressions(plan: Planner): void {
  const { node: fn, occurrences } = plan.fn;
  if (fn.body.type !== 'BlockStatement') planReturn(plan, fn.body);
  for (const occurrence of occurrences) {
    const { node, parent, role } = occurrence;
    if (node.type === 'AssignmentExpression') planAssignment(plan, node);
    else if (node.type === 'ReturnStatement') planReturn(plan, node.argument);
    else if (node.type === 'SpreadElement' && parent.type === 'ObjectExpression')
      planRead(plan, node, node.argument, CONTENTS);
    else if (node.type === 'ForOfStatement' && !node.await && isTakenBatch(node.right, plan.fn))
      plan.wrap(
        node.right,
        'result',
        plan.addSite(node, { name: CONTENTS, loopLines: node.loc!.end.line - node.loc!.start.line }),
      );
    else if (isMember(node) && role !== 'target' && role !== 'callee' && !isOnlyCompared(occurrence, plan.fn))
      planRead(plan, node, node.object, staticName(node));
    else if (node.type === 'VariableDeclarator' && node.init && node.id.type === 'ObjectPattern')
      for (const field of new Set(listBindings(node.id).map(([, name]) => name)))
        planRead(plan, node, node.init, field);
    else if (isCall(node)) {
      const name = calleeName(node);
      planMutatingCall(plan, node);
      planArguments(plan, node, name);
      if (RESOLVES.test(name)) planReturn(plan, node.arguments.at(-1));
    }
  }
}
