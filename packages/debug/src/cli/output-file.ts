import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from './subcommand';

/**
 * Refuses a file that cannot be written before the command runs, and leaves an earlier one as it is until there is
 * something to put in it. Returns the function that writes it, in pieces if one string could not hold it.
 */
export function prepareOutputFile(flag: string, name: string): (content: string | Iterable<string>) => void {
  const path = resolve(name);
  function attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      throw new UsageError(
        `Cannot write the ${flag} file "${name}": ${(error as Error).message}.`,
        'Name a file in a folder that exists, that you may write to and that has room.',
      );
    }
  }

  attempt(() => {
    if (!existsSync(path)) {
      writeFileSync(path, '');
      rmSync(path);
    } else if (statSync(path).isDirectory()) throw new Error('it is a folder');
    else accessSync(path, constants.W_OK);
  });
  return (content) =>
    attempt(() => {
      const file = openSync(path, 'w');
      for (const piece of typeof content === 'string' ? [content] : content) writeFileSync(file, piece);
      closeSync(file);
    });
}
