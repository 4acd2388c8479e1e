// The files that flags name. Each is whole or absent: an earlier one stays until the new one is complete.
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  lstatSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { UsageError } from './subcommand';
import { createTempFile, type TempFile } from './temp-file';

const COPY_BYTES = 1024 * 1024;

export interface OutputFile {
  /** It never throws: after a failure it does nothing, and `close()` throws. */
  write(content: string | Buffer): void;
  /** Runs other work that the file depends on, whose failure counts as a failed `write()`. */
  attempt(action: () => void): void;
  close(): void;
}

/** The path that a rename can replace. A device, a pipe or a file in a read-only folder has none. */
function findReplaceable(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) {
    // A link that leads nowhere yet is written through.
    if (lstatSync(path, { throwIfNoEntry: false }) !== undefined) return undefined;
    writeFileSync(path, '');
    rmSync(path);
    return path;
  }
  if (stats.isDirectory()) throw new Error('it is a folder');
  accessSync(path, constants.W_OK);
  if (!stats.isFile() || /^\/(?:dev\/(?:std|fd\/)|proc\/)/.test(path)) return undefined;
  try {
    accessSync(dirname(realpathSync(path)), constants.W_OK);
    return realpathSync(path);
  } catch {
    return undefined;
  }
}

function copy(temp: TempFile, path: string): void {
  const target = openSync(path, 'w');
  for (let at = 0; at < temp.size; at += COPY_BYTES) writeFileSync(target, temp.read(at, COPY_BYTES));
  closeSync(target);
}

/** Refuses at once a file that cannot be written, so call it before the command runs. */
export function openOutputFile(flag: string, name: string): OutputFile {
  const path = resolve(name);
  let replaceable: string | undefined;
  let temp: TempFile | undefined;
  let failure: Error | undefined;

  function attempt(action: () => void): void {
    try {
      if (failure === undefined) action();
    } catch (error) {
      failure = error as Error;
      temp?.remove();
    }
  }

  function throwIfFailed(): void {
    if (failure === undefined) return;
    throw new UsageError(
      `Cannot write the ${flag} file "${name}": ${failure.message}.`,
      'Name a file in a folder that exists, that you may write to and that has room.',
    );
  }

  function openTemp(): TempFile {
    if (temp !== undefined) return temp;
    if (replaceable === undefined) return (temp = createTempFile(tmpdir(), 0o600));
    temp = createTempFile(dirname(replaceable), 0o666);
    const earlier = statSync(replaceable, { throwIfNoEntry: false });
    if (earlier !== undefined) chmodSync(temp.path, earlier.mode);
    return temp;
  }

  attempt(() => (replaceable = findReplaceable(path)));
  throwIfFailed();
  return {
    attempt,
    write: (content) => attempt(() => openTemp().append(content)),
    close(): void {
      attempt(() =>
        replaceable === undefined ? copy(openTemp(), path) : renameSync(openTemp().path, replaceable),
      );
      temp?.remove();
      throwIfFailed();
    },
  };
}

/** As `openOutputFile`, for content that comes all at once. Returns the function that writes it. */
export function prepareOutputFile(
  flag: string,
  name: string,
): (content: string | Iterable<string | Buffer>) => void {
  const file = openOutputFile(flag, name);
  return (content) => {
    for (const piece of typeof content === 'string' ? [content] : content) file.write(piece);
    file.close();
  };
}
