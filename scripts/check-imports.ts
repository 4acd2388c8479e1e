// Fails if an import is not on the allow-list, a dependency is not declared, or files import each other in a cycle.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findCycles, readImportGraph } from './import-graph';
import { importFault } from './import-rules';
import { packageNames, readManifest, root, sourceFiles } from './workspace';

const IMPORT = /(?:^(?:import|export)\b[^'";=]*?\bfrom |^import |\brequire\()'([^']+)'/gm;
const COMMENT = /^ *\/\*\*[^]*?\*\//gm;
const read = (file: string): string => readFileSync(join(root, file), 'utf8');
const shipped = readManifest('.');
const faults: string[] = [];

for (const name of packageNames()) {
  const { dependencies = {}, peerDependencies, devDependencies } = readManifest(`packages/${name}`);
  for (const [dependency, range] of Object.entries(dependencies)) {
    if (dependency.startsWith('@throughline/') || shipped.dependencies?.[dependency] === range) continue;
    faults.push(`package.json ships ${name}, so it has to depend on ${dependency}@${String(range)} too`);
  }
  // A development dependency that the source imports is bundled in.
  const declared = Object.keys({ ...dependencies, ...peerDependencies, ...devDependencies });
  for (const file of sourceFiles(name)) {
    for (const [, specifier] of read(file).replaceAll(COMMENT, '').matchAll(IMPORT)) {
      const fault = importFault(file, specifier!, declared);
      if (fault !== undefined) faults.push(`${file} imports ${specifier}: ${fault}`);
    }
  }
}
for (const cycle of findCycles(readImportGraph(packageNames().flatMap(sourceFiles))))
  faults.push(`These import each other at run time: ${cycle.join(' -> ')}`);
if (/tarball:|https?:\/\/\S+\.tgz/.test(read('pnpm-lock.yaml')))
  faults.push('pnpm-lock.yaml holds a download address');

console.log(faults.join('\n') || 'All imports point the right way.');
process.exitCode = faults.length === 0 ? 0 : 1;
