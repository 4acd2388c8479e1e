import { toPath } from './files';
import { isUserFile } from './owner';
import { provideMap, readMap } from './source-map';

/** Takes from V8 the source maps of what a test runner has compiled in memory so far. Nothing else has them. */
export function adoptCompiledMaps(): void {
  if (!process.features.inspector) return;
  const session = new (process.getBuiltinModule('node:inspector').Session)();
  session.connect();
  session.on('Debugger.scriptParsed', ({ params: { url, sourceMapURL } }) => {
    if (!sourceMapURL?.startsWith('data:') || !isUserFile(url)) return;
    const path = toPath(url);
    try {
      provideMap(path, readMap(path, `//# ${'sourceMappingURL'}=${sourceMapURL}`)!);
    } catch {
      // With a damaged map, the generated lines are still true.
    }
  });
  // The scripts that exist are announced before this returns.
  session.post('Debugger.enable');
  session.disconnect();
}
