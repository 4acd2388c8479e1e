import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './program';

/** Replaces a project's link to the package with a copy, which finds the project's own dependencies. */
export function installCopy(project: string): string {
  const copy = join(project, 'node_modules/throughline');
  rmSync(copy);
  mkdirSync(copy);
  for (const name of ['dist', 'package.json'])
    cpSync(join(root, name), join(copy, name), { recursive: true });
  return copy;
}

/** Installs a copy in which `file` looks for a private name where it is not, as if its owner had renamed it. */
export function installWithNameMoved(project: string, file: string, name: string): void {
  const path = join(installCopy(project), file);
  const text = readFileSync(path, 'utf8');
  if (!text.includes(name)) throw new Error(`${file} does not use ${name}.`);
  writeFileSync(path, text.replaceAll(name, `${name}Moved`));
}
