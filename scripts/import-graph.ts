import { buildSync } from 'esbuild';
import { root } from './workspace';

/** For each file, the files that it loads at run time. Imports of types alone are not in it. */
export type ImportGraph = ReadonlyMap<string, readonly string[]>;

/** Takes paths relative to the root, and follows imports across packages. */
export function readImportGraph(files: string[]): ImportGraph {
  const { metafile } = buildSync({
    entryPoints: files,
    absWorkingDir: root,
    outdir: 'dist',
    platform: 'node',
    format: 'esm',
    packages: 'external',
    bundle: true,
    splitting: true,
    metafile: true,
    write: false,
  });
  return new Map(
    Object.entries(metafile.inputs).map(([file, { imports }]) => [file, imports.map(({ path }) => path)]),
  );
}

/** Each cycle starts and ends with the same file. */
export function findCycles(graph: ImportGraph): string[][] {
  const cycles: string[][] = [];
  const visited = new Set<string>();
  function visit(file: string, path: readonly string[]): void {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file]);
    if (visited.has(file)) return;
    visited.add(file);
    for (const imported of new Set(graph.get(file))) visit(imported, [...path, file]);
  }
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}
