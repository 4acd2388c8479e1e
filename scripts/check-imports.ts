// Fails if an import goes against the directions in docs/architecture.md, or a dependency is not declared.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importFault } from './import-rules';
import { filesUnder, packageNames, root } from './workspace';

type Manifest = Partial<
  Record<'dependencies' | 'peerDependencies' | 'devDependencies', Record<string, string>>
>;

const IMPORT = /^(?:(?:import|export)\b[^'";=]*?\bfrom|import) '([^']+)'/gm;
const read = (file: string): string => readFileSync(join(root, file), 'utf8');
const shipped: Manifest = JSON.parse(read('package.json'));
const faults: string[] = [];

for (const name of packageNames()) {
  const {
    dependencies = {},
    peerDependencies,
    devDependencies,
  }: Manifest = JSON.parse(read(`packages/${name}/package.json`));
  for (const [dependency, range] of Object.entries(dependencies)) {
    if (dependency.startsWith('@throughline/') || shipped.dependencies?.[dependency] === range) continue;
    faults.push(`package.json ships ${name}, so it has to depend on ${dependency}@${range} too`);
  }
  for (const source of filesUnder(join(root, 'packages', name, 'src'))) {
    if (/\.test\.ts$|(^|\/)fixtures\//.test(source)) continue;
    const file = `packages/${name}/src/${source}`;
    const declared = Object.keys({ ...dependencies, ...peerDependencies, ...devDependencies });
    for (const [, specifier] of read(file).matchAll(IMPORT)) {
      const fault = importFault(file, specifier!, declared);
      if (fault !== undefined) faults.push(`${file} imports ${specifier}: ${fault}`);
    }
  }
}
if (/tarball:|https?:\/\/\S+\.tgz/.test(read('pnpm-lock.yaml')))
  faults.push('pnpm-lock.yaml holds a download address');

console.log(faults.join('\n') || 'All imports point the right way.');
process.exitCode = faults.length === 0 ? 0 : 1;
