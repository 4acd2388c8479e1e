import { readdirSync } from 'node:fs';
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
