import { createHash } from 'node:crypto';
import { SourceMap, type SourceMapPayload } from 'node:module';
import type { Program } from '@babel/types';
import { encodedMap, FlattenMap, type SectionedSourceMapInput } from '@jridgewell/trace-mapping';
import { isUserFile, provideMap, readMap, resolveSource, toPath, type LoadedMap } from '@throughline/probe';
import { describeChanges, type Changes } from './changes';
import { buildHeader, type TopLevel } from './header';
import { inOrder, insert, type Insertion } from './insertions';
import { instrument } from './instrument';
import { parseProgram } from './parse';
import { shiftMap } from './shift-map';

export interface Rewritten {
  readonly code: string;
  /** Missing if the file has no function. */
  readonly changes?: Changes;
  /** The source map of the original. */
  readonly map?: LoadedMap;
}

function readUsableMap(path: string, code: string): LoadedMap | undefined {
  try {
    const loaded = readMap(path, code, { withSources: true });
    if (loaded === undefined || !('sections' in loaded.map.payload)) return loaded;
    // A bundler such as Turbopack writes a section for each module.
    const { sourcesContent, ...payload } = encodedMap(
      new FlattenMap(loaded.map.payload as SectionedSourceMapInput),
    );
    return { ...loaded, sourcesContent, map: new SourceMap(payload as SourceMapPayload) };
  } catch {
    // With a damaged map, the generated lines are still true.
    return undefined;
  }
}

/** Before the file's first statement, but after its shebang and directives. */
function atStart({ directives, body }: Program, text: string): Insertion {
  return { at: directives.at(-1)?.loc!.end ?? body[0]!.loc!.start, text: `;${text}`, rank: -Infinity };
}

/** The comment that gives the rewritten code its own source map. Our own stack traces use that map too. */
function replaceMap(file: string, original: LoadedMap, insertions: readonly Insertion[]): string {
  const payload = shiftMap(original, insertions);
  provideMap(file, { base: original.base, sourceRoot: '', map: new SourceMap(payload) });
  const inline = Buffer.from(JSON.stringify(payload)).toString('base64');
  return `\n//# ${'sourceMappingURL'}=data:application/json;base64,${inline}`;
}

/**
 * Makes each function of `file` (a path or a URL) report to the checker. Text is only added. Lines, names, `length`,
 * `this` and the order of callbacks stay as they were. It throws if the code cannot be parsed.
 */
export function rewrite(code: string, file: string, topLevel: TopLevel = 'local'): Rewritten {
  const path = toPath(file);
  const map = readUsableMap(path, code);
  // A bundle of libraries alone can be megabytes long.
  const sources = map?.map.payload.sources ?? [];
  if (sources.length > 0 && !sources.some((source) => source && isUserFile(resolveSource(map!, source))))
    return { code };
  const program = parseProgram(code, path, map !== undefined);

  // The prefix also identifies the file's table, and one path can be loaded with different code.
  const prefix = `$tl${createHash('sha256').update(path).update(code).digest('hex').slice(0, 8)}_`;
  const { functions, insertions, table } = instrument(program, file, map, prefix);
  if (insertions.length === 0) return { code };

  const variable = `${prefix}0`;
  const header = buildHeader(variable, table, topLevel);
  const ordered = inOrder([
    atStart(program, header.text),
    ...insertions.map((each) => ({ ...each, text: each.text.replaceAll(variable, () => header.fileCall) })),
  ]);
  const footer = map === undefined ? '' : replaceMap(file, map, ordered);
  return {
    code: insert(code, ordered) + footer,
    changes: describeChanges(code, functions, ordered, footer),
    map,
  };
}
