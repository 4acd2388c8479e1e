import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

export const root: string = join(__dirname, '..');

/** The files at any depth below a folder, relative to it, with forward slashes. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) =>
      join(entry.parentPath, entry.name)
        .slice(folder.length + 1)
        .replaceAll(sep, '/'),
    );
}

export type Manifest = Partial<
  Record<'dependencies' | 'peerDependencies' | 'devDependencies' | 'exports', Record<string, unknown>>
>;

/** Reads the manifest of a folder, given relative to the root. */
export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
}

/** A folder that a removed package left behind, with only its build in it, is none. */
export function packageNames(): string[] {
  return readdirSync(join(root, 'packages')).filter((name) =>
    existsSync(join(root, 'packages', name, 'package.json')),
  );
}

/** A package's TypeScript without its tests, relative to the root. */
export function sourceFiles(name: string): string[] {
  return filesUnder(join(root, 'packages', name, 'src'))
    .filter((file) => /\.tsx?$/.test(file) && !/\.(?:test|d)\.ts$|(?:^|\/)fixtures\//.test(file))
    .map((file) => `packages/${name}/src/${file}`);
}
