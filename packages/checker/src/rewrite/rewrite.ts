import { createHash } from 'node:crypto';
import { SourceMap } from 'node:module';
import type { Program } from '@babel/types';
import { provideMap, readMap, toPath, type LoadedMap } from '@throughline/probe';
import { inOrder, insert, type Insertion } from './insertions';
import { instrument } from './instrument';
import { parseProgram } from './parse';
import { HOOK } from './protocol';
import { shiftMap } from './shift-map';

function mapOf(path: string, code: string): LoadedMap | undefined {
  try {
    const loaded = readMap(path, code);
    return loaded?.map.payload.mappings === undefined ? undefined : loaded;
  } catch {
    // With a damaged map, the generated lines are still true.
    return undefined;
  }
}

/** The file's first statement, after its shebang and directives. */
function opening({ directives, body }: Program, text: string): Insertion {
  return { at: directives.at(-1)?.loc!.end ?? body[0]!.loc!.start, text: `;${text}`, rank: 0 };
}

/**
 * Returns the code of `file` (a path or a URL) with each function reporting to the checker. Lines, names, `length`,
 * `this` and the order of callbacks stay as they were. It throws if the code cannot be parsed.
 */
export function rewrite(code: string, file: string): string {
  const path = toPath(file);
  const map = mapOf(path, code);
  const program = parseProgram(code, path, map !== undefined);

  // Scripts that run in one context share their top-level variables.
  const prefix = `$tl${createHash('sha256').update(path).digest('hex').slice(0, 8)}_`;
  const { insertions, table } = instrument(program, file, map, prefix);
  if (insertions.length === 0) return code;

  // The file may declare a `Symbol` of its own.
  const open = `var ${prefix}0=globalThis[globalThis.Symbol.for("${HOOK}")]?.(${JSON.stringify(table).slice(1, -1)});`;
  const ordered = inOrder([opening(program, open), ...insertions]);
  const rewritten = insert(code, ordered);
  if (map === undefined) return rewritten;

  const payload = shiftMap(map, ordered);
  provideMap(file, { ...map, sourceRoot: '', map: new SourceMap(payload) });
  const inline = Buffer.from(JSON.stringify(payload)).toString('base64');
  return `${rewritten}\n//# ${'sourceMappingURL'}=data:application/json;base64,${inline}`;
}
