import type { BlockStatement, Node } from '@babel/types';
import { INERT_CALL } from './protocol';
import type { Surveyed } from './survey';

export interface Position {
  readonly index: number;
  /** Lines count from 1, columns from 0. */
  readonly line: number;
  readonly column: number;
}

/** Text to add to a file. It never has a line break, so every line keeps its number. */
export interface Insertion {
  readonly at: Position;
  readonly text: string;
  /** Orders the insertions at one place, so that they nest. */
  readonly rank: number;
}

function shifted({ index, line, column }: Position, by: number): Position {
  return { index: index + by, line, column: column + by };
}

/** Puts text on both sides of a stretch. The longer stretch goes outside; of two equals, the one at the lower `layer`. */
function around(from: Position, to: Position, before: string, after: string, layer: number): Insertion[] {
  const length = to.index - from.index;
  if (length === 0) return [{ at: from, text: before + after, rank: 0 }];
  const rank = 1 / (length + 1 / (layer + 2));
  return [
    { at: from, text: before, rank },
    { at: to, text: after, rank: -rank },
  ];
}

/** The order of the text around one node, outermost first. */
export const LAYER = { body: 1, wait: 2, use: 3, value: 4 } as const;

export function aroundNode({ loc }: Node, before: string, after: string, layer: number): Insertion[] {
  return around(loc!.start, loc!.end, before, after, layer);
}

/** Goes after the directives, since 'use strict' counts only at the very start. */
function insideBlock({ loc, directives }: BlockStatement, before: string, after: string): Insertion[] {
  const start = directives.at(-1)?.loc!.end ?? shifted(loc!.start, 1);
  return around(start, shifted(loc!.end, -1), `;${before}`, after, 0);
}

/** Whether the function's body means the same inside a `try` block, and runs to an exit or a wait once entered. */
function canGuard({ node, hoisted }: Surveyed): boolean {
  if ('kind' in node && node.kind === 'constructor') return false;
  if (node.body.type !== 'BlockStatement') return true;
  // A block, unlike a body, may not declare a function's name twice.
  const functions = new Set(
    node.body.body.map((item) => item.type === 'FunctionDeclaration' && item.id!.name),
  );
  const clashing = hoisted.filter((name) => functions.has(name));
  return new Set(clashing).size === clashing.length;
}

function atWait(wait: Node, call: string, site: number): Insertion[] {
  const pause = (value: Node, hook: string): Insertion[] =>
    aroundNode(value, ` ${call}.${hook}(${site},`, ')', LAYER.wait);
  const resume = (after: string): Insertion[] =>
    aroundNode(wait, ` ${call}.resume(`, `${after},${site})`, LAYER.value);
  if (wait.type === 'AwaitExpression') return [...resume(''), ...pause(wait.argument, 'wait')];
  if (wait.type === 'YieldExpression')
    return wait.argument
      ? [...resume(''), ...pause(wait.argument, 'yield')]
      : resume(` ${call}.yield(${site})`);
  if (wait.type !== 'ForOfStatement') return [];
  const again = `}finally{${call}.wait(${site})}}`;
  return [
    ...pause(wait.right, 'wait'),
    ...aroundNode(wait.body, `{${call}.resume();try{`, again, LAYER.body),
  ];
}

/** The first parameters, by which the checker can tell whose message or connection a function was given. */
function listArguments({ node }: Surveyed): string {
  return node.params
    .slice(0, 2)
    .map((parameter) =>
      parameter.type === 'Identifier' && parameter.name !== 'this' ? `,${parameter.name}` : '',
    )
    .join('');
}

/** Makes one function tell the checker when it starts, waits, resumes and ends. `rows` has its waits. */
export function insertionsFor(
  fn: Surveyed,
  prefix: string,
  site: number,
  rows: ReadonlyMap<Node, number>,
): Insertion[] {
  const { node, depth, waits, handlers } = fn;
  const [maker, call] = [prefix + (depth - 1), prefix + depth];
  const { body } = node;
  const isGuarded = canGuard(fn);
  const enter = `const ${call}=typeof ${maker}=="object"?${maker}.enter(${site}${listArguments(fn)}):${INERT_CALL};`;
  const exit = `}finally{${call}.exit()}`;
  if (body.type === 'BlockStatement' && !isGuarded) return insideBlock(body, `${enter}${call}.exit();`, '');
  return [
    ...(body.type === 'BlockStatement'
      ? insideBlock(body, `${enter}try{`, exit)
      : aroundNode(body, `{${enter}try{return `, `${exit}}`, LAYER.body)),
    ...waits.flatMap((wait) => atWait(wait, call, rows.get(wait)!)),
    ...(waits.length > 0 ? handlers : []).flatMap((block) => insideBlock(block, `${call}.resume();`, '')),
  ];
}

export function inOrder(insertions: readonly Insertion[]): Insertion[] {
  return insertions.toSorted((a, b) => a.at.index - b.at.index || a.rank - b.rank);
}

export function insert(code: string, ordered: readonly Insertion[]): string {
  let done = 0;
  return (
    ordered.map(({ at, text }) => code.slice(done, (done = at.index)) + text).join('') + code.slice(done)
  );
}
