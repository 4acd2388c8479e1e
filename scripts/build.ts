// Builds each package into its own dist/, and all of them into the root dist/ that `throughline` ships.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { bundlePackage, type Output } from './bundle';
import { filesUnder, packageNames, root } from './workspace';

const declarations = join(root, '.cache/types');

/** In the root package, the other packages are folders beside this one. `folder` is the importer's, within dist/. */
function relativeSpecifier(folder: string, specifier: string): string {
  const [, name, entry = 'index'] = specifier.split('/');
  return `./${posix.relative(folder, `${name}/${entry}.js`)}`;
}

function write(folder: string, outputs: Output[]): void {
  for (const [file, text] of outputs) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
}

async function buildPackage(name: string): Promise<void> {
  const typesFolder = join(declarations, name, 'src');
  const types = filesUnder(typesFolder).map((file): Output => [
    file,
    readFileSync(join(typesFolder, file), 'utf8'),
  ]);
  write(join(root, 'packages', name, 'dist'), [...(await bundlePackage(name, String)), ...types]);
  write(join(root, 'dist', name), [
    ...(await bundlePackage(name, (specifier) => relativeSpecifier(name, specifier))),
    ...types.map(([file, text]): Output => [
      file,
      text.replaceAll(/(?<=(?:from |import\()["'])@throughline\/[\w/]+/g, (specifier) =>
        relativeSpecifier(posix.dirname(`${name}/${file}`), specifier),
      ),
    ]),
  ]);
}

const names = packageNames();
const outputs = [
  declarations,
  join(root, 'dist'),
  ...names.map((name) => join(root, 'packages', name, 'dist')),
];
for (const folder of outputs) rmSync(folder, { recursive: true, force: true });

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'], {
  cwd: root,
  stdio: 'inherit',
});
void Promise.all(names.map(buildPackage));
