import type { SourceMapping } from 'node:module';
import type { Node, Program } from '@babel/types';
import { mapPosition, type LoadedMap } from '@throughline/probe';
import { insertionsFor, type Insertion } from './insertions';
import type { OpenFile, SiteRow } from './protocol';
import { captureDistance, survey, type Surveyed } from './survey';

export interface Instrumentation {
  readonly insertions: Insertion[];
  /** The arguments that the file's header passes to the checker. */
  readonly table: Parameters<OpenFile>;
}

const HANDLER_PARAMETER = /^_?(?:res|response|reply|next|ctx)$/;

/** A compiler's own helpers have no mapping: nobody wrote them, so no line of theirs can be shown. */
function isMapped({ loc }: Node, { map }: LoadedMap): boolean {
  const { start, end } = loc!;
  const last: Partial<SourceMapping> = map.findEntry(end.line - 1, end.column - 1);
  const { generatedLine = -1, generatedColumn = 0 } = last;
  return (generatedLine - (start.line - 1) || generatedColumn - start.column) >= 0;
}

/** What to insert so that a file reports to the checker. Each name in the inserted text starts with `prefix`. */
export function instrument(
  program: Program,
  file: string,
  map: LoadedMap | undefined,
  prefix: string,
): Instrumentation {
  const functions = survey(program).filter(({ node }) => map === undefined || isMapped(node, map));
  const files = new Map<string, number>();
  const rows: SiteRow[] = [];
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

  return { insertions, table: [prefix, [...files.keys()], rows] };
}
