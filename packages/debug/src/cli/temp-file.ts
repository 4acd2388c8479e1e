import { randomBytes } from 'node:crypto';
import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A file that holds output until it is complete, so that memory need not. */
export interface TempFile {
  readonly path: string;
  readonly size: number;
  append(content: string | Buffer): void;
  read(offset: number, length: number): Buffer;
  /** Closes it, and deletes it unless it has been renamed. This also happens at exit. */
  remove(): void;
}

export function createTempFile(folder: string, mode: number): TempFile {
  const path = join(folder, `.throughline-${randomBytes(6).toString('hex')}.tmp`);
  const descriptor = openSync(path, 'wx+', mode);
  let isOpen = true;
  function remove(): void {
    if (isOpen) closeSync(descriptor);
    isOpen = false;
    rmSync(path, { force: true });
    process.off('exit', remove);
  }
  // Ahead of the listener that ends the command by its child's signal.
  process.prependListener('exit', remove);
  const file = {
    path,
    size: 0,
    remove,
    append(content: string | Buffer): void {
      writeFileSync(descriptor, content);
      file.size += Buffer.byteLength(content);
    },
    read(offset: number, length: number): Buffer {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset));
    },
  };
  return file;
}
