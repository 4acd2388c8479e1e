import { createHash } from 'node:crypto';
import { SourceMap, type SourceMapping } from 'node:module';
import type { Node, Program } from '@babel/types';
import { mapPosition, provideMap, readMap, toPath, type LoadedMap } from '@throughline/probe';
import { inOrder, insert, insertionsFor, type Insertion } from './insertions';
import { parseProgram } from './parse';
import { HOOK, type PointRow } from './protocol';
import { shiftMap } from './shift-map';
import { captureDistance, survey, type Surveyed } from './survey';

const HANDLER_PARAMETER = /^_?(?:res|response|reply|next|ctx)$/;

function mapOf(path: string, code: string): LoadedMap | undefined {
  try {
    const loaded = readMap(path, code);
    return loaded?.map.payload.mappings === undefined ? undefined : loaded;
  } catch {
    // With a damaged map, the generated lines are still true.
    return undefined;
  }
}

/** A compiler's own helpers have no mapping: nobody wrote them, so no line of theirs can be shown. */
function isMapped({ loc }: Node, { map }: LoadedMap): boolean {
  const { start, end } = loc!;
  const last: Partial<SourceMapping> = map.findEntry(end.line - 1, end.column - 1);
  const { generatedLine = -1, generatedColumn = 0 } = last;
  return (generatedLine - (start.line - 1) || generatedColumn - start.column) >= 0;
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
  const functions = survey(program).filter(({ node }) => map === undefined || isMapped(node, map));
  if (functions.length === 0) return code;

  // Scripts that run in one context share their top-level variables.
  const prefix = `$tl${createHash('sha256').update(path).digest('hex').slice(0, 8)}_`;
  const files = new Map<string, number>();
  const rows: PointRow[] = [];
  function locate({ loc }: Node): [file: number, line: number] {
    const written = mapPosition(map, { file, line: loc!.start.line, column: loc!.start.column + 1 });
    if (!files.has(written.file)) files.set(written.file, files.size);
    return [files.get(written.file)!, written.line];
  }
  const rowOf = new Map<Surveyed | undefined, number>();
  const insertions = functions.flatMap((fn) => {
    const isLeaf = fn.hasClosures || fn.node.async ? 0 : 1;
    const isHandler = fn.node.params.some((param) => 'name' in param && HANDLER_PARAMETER.test(param.name))
      ? 1
      : 0;
    const row =
      rows.push([...locate(fn.node), rowOf.get(fn.parent) ?? -1, captureDistance(fn), isLeaf, isHandler]) - 1;
    rowOf.set(fn, row);
    return insertionsFor(fn, prefix, (node) => (node === fn.node ? row : rows.push(locate(node)) - 1));
  });

  const table = JSON.stringify([prefix, [...files.keys()], rows]).slice(1, -1);
  // The file may declare a `Symbol` of its own.
  const open = `var ${prefix}0=globalThis[globalThis.Symbol.for("${HOOK}")]?.(${table});`;
  const ordered = inOrder([opening(program, open), ...insertions]);
  const rewritten = insert(code, ordered);
  if (map === undefined) return rewritten;

  const payload = shiftMap(map, ordered);
  provideMap(file, { ...map, sourceRoot: '', map: new SourceMap(payload) });
  const inline = Buffer.from(JSON.stringify(payload)).toString('base64');
  return `${rewritten}\n//# ${'sourceMappingURL'}=data:application/json;base64,${inline}`;
}
