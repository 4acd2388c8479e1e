import { readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const MAX_FILE_BYTES: number = 32 * 1024 * 1024;

/** The path of a `file:` URL, without its query. Anything else comes back as it is. */
export function toPath(file: string): string {
  if (!file.startsWith('file:')) return file;
  try {
    return fileURLToPath(file);
  } catch {
    return file;
  }
}

/** A regular file's text, unless it is past the size limit or cannot be read. */
export function readText(path: string): string | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return undefined;
    return new TextDecoder().decode(readFileSync(path));
  } catch {
    return undefined;
  }
}
