import { findSourceMap, SourceMap, type SourceMapping } from 'node:module';
import { pathToFileURL } from 'node:url';
import { cached } from './cached';
import { readText, toPath } from './files';
import { findWebpackSource } from './webpack-source';

/** Lines and columns count from 1. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface LoadedMap {
  readonly map: SourceMap;
  /** What the map's sources are relative to. */
  readonly base: URL;
  readonly sourceRoot: string;
  /** The text of the sources, if it was asked for. */
  readonly sourcesContent?: unknown;
}

const MAP_COMMENT = /^[ \t]*\/[/*][#@] sourceMappingURL=([^\s*]+)/gm;

function decodeDataUrl(url: string): string {
  const comma = url.indexOf(',');
  const data = url.slice(comma + 1);
  return url.endsWith(';base64', comma) ? Buffer.from(data, 'base64').toString() : decodeURIComponent(data);
}

/** The map that `code`, the text of the file at `path`, links to. It throws on a damaged one. */
export function readMap(
  path: string,
  code: string = readText(path) ?? '',
  { withSources = false } = {},
): LoadedMap | undefined {
  const link = [...code.matchAll(MAP_COMMENT)].at(-1)?.[1];
  if (link === undefined) return undefined;
  const inline = link.startsWith('data:');
  const base = inline ? pathToFileURL(path) : new URL(link, pathToFileURL(path));
  const text = inline ? decodeDataUrl(link) : readText(toPath(base.href));
  if (text === undefined) return undefined;
  // The sources' own text is most of a map, and would stay in the cache.
  const { sourcesContent, ...payload } = JSON.parse(text);
  const sourceRoot = payload.sourceRoot ? payload.sourceRoot.replace(/\/?$/, '/') : '';
  return { map: new SourceMap(payload), base, sourceRoot, ...(withSources && { sourcesContent }) };
}

/** A loader such as tsx compiles in memory, so only Node has its map, and only in the thread that loaded the file. */
export function findLoaderMap(file: string): LoadedMap | undefined {
  const map = findSourceMap(file);
  return map && { map, base: pathToFileURL(toPath(file)), sourceRoot: '' };
}

const findMap = cached(1000, (file): LoadedMap | undefined => {
  try {
    return findLoaderMap(file) ?? readMap(toPath(file));
  } catch {
    // With a damaged map, the generated position is still true.
    return undefined;
  }
});

const provided = new Map<string, LoadedMap>();

/** For code that was compiled in memory, whose map neither Node nor the disk has. */
export function provideMap(file: string, loaded: LoadedMap): void {
  provided.set(file, loaded);
}

/** The URL of one of a map's sources. */
export function resolveSource({ sourceRoot, base }: LoadedMap, source: string): string {
  return URL.parse(sourceRoot + source, base.href)?.href ?? source;
}

function findMapping({ map }: LoadedMap, { line, column }: Position): SourceMapping | undefined {
  const entry: Partial<SourceMapping> = map.findEntry(line - 1, column - 1);
  // For a line that has no mapping, Node gives the last one of an earlier line.
  const isMapped = entry.originalSource !== undefined && entry.generatedLine === line - 1;
  return isMapped ? (entry as SourceMapping) : undefined;
}

function mapOf(file: string): LoadedMap | undefined {
  return provided.get(file) ?? findMap(file);
}

/** Whether a file has a source map that leaves this position out. */
export function isUnmapped(position: Position): boolean {
  const loaded = mapOf(position.file);
  return loaded !== undefined && findMapping(loaded, position) === undefined;
}

/** Where a position in running code was written. Without a mapping, the same position, with its file as a path. */
export function originalPosition(position: Position): Position {
  return mapPosition(mapOf(position.file), position);
}

export function mapPosition(loaded: LoadedMap | undefined, position: Position): Position {
  const { file, line, column } = position;
  const entry = loaded && findMapping(loaded, position);
  if (loaded === undefined || entry === undefined) return { file: toPath(file), line, column };
  const source = resolveSource(loaded, entry.originalSource);
  return {
    file: findWebpackSource(source, loaded.base) ?? toPath(source),
    line: entry.originalLine + 1,
    column: entry.originalColumn + 1,
  };
}
