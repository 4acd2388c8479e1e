// What the rewriting did to a file, as far as V8's block coverage shows it.
import type { Insertion } from './insertions';
import type { Surveyed } from './survey';

/** All indexes are in the original text. */
export interface Changes {
  /** The added text, in order, with one entry for each place. */
  readonly added: ReadonlyArray<readonly [index: number, length: number]>;
  /** V8 starts a range after an `await` or `yield`, and after its `;` if that comes next. Now our text comes next. */
  readonly waitsBeforeSemicolon: readonly number[];
  /** V8 starts no range after a function's last statement. In our `try`, function declarations after it are statements. */
  readonly bodyEnds: readonly number[];
}

function findBodyEnd({ node: { body } }: Surveyed): number[] {
  if (body.type !== 'BlockStatement' || body.body.at(-1)?.type !== 'FunctionDeclaration') return [];
  const last = body.body.findLast(({ type }) => type !== 'FunctionDeclaration');
  return last === undefined ? [] : [last.end!];
}

export function describeChanges(
  code: string,
  functions: readonly Surveyed[],
  ordered: readonly Insertion[],
  footer: string,
): Changes {
  const added = new Map<number, number>();
  for (const { at, text } of [...ordered, { at: { index: code.length }, text: footer }])
    added.set(at.index, (added.get(at.index) ?? 0) + text.length);
  const waitsBeforeSemicolon = functions
    .flatMap(({ waits }) => waits)
    .filter(({ type, end }) => type !== 'ForOfStatement' && code[end!] === ';')
    .map(({ end }) => end!);
  return { added: [...added], waitsBeforeSemicolon, bodyEnds: functions.flatMap(findBodyEnd) };
}
