// A loader such as tsx compiles in memory, so its source maps are not on disk. `module.findSourceMap()` has them, but
// works only on the main thread and runs a regular expression. The worker therefore asks the inspector.
import type { Session } from 'node:inspector';
import { isUserFile, provideMap, readMap, toPath, type Site } from '@throughline/probe';

const searched = new Set<string>();

function readMapSafely(file: string, code?: string): ReturnType<typeof readMap> {
  try {
    return readMap(toPath(file), code);
  } catch {
    return undefined;
  }
}

/** The application's files among these sites that have no map on disk. Each is given once. */
export function takeUnmappedFiles(sites: readonly Site[]): string[] {
  const files = [...new Set(sites.map(({ file }) => file))].filter((file) => !searched.has(file));
  for (const file of files) searched.add(file);
  return files.filter((file) => isUserFile(file) && readMapSafely(file) === undefined);
}

/** Switching the debugger on lists every script with its map. It is switched off again at once. */
export function fetchLoaderMaps(session: Session, files: readonly string[]): Promise<void> {
  session.on('Debugger.scriptParsed', ({ params: { url, sourceMapURL } }) => {
    const file = sourceMapURL ? files.find((each) => toPath(each) === toPath(url)) : undefined;
    const map = file && readMapSafely(file, `//# sourceMappingURL=${sourceMapURL}`);
    if (map) provideMap(file, map);
  });
  session.post('Debugger.enable');
  return new Promise((resolve) => session.post('Debugger.disable', () => resolve()));
}
