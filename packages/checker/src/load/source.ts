import { isAbsolute } from 'node:path';
import { isUserFile, toPath } from '@throughline/probe';
import { HOOK } from '../rewrite/protocol';
import { rewrite } from '../rewrite/rewrite';

/** What became of one of the user's files. With a `reason`, it runs unchanged. */
export interface Loaded {
  readonly file: string;
  readonly reason?: string;
}

/** Gives the code to run for a file, which is named by a path or a URL. */
export type Prepare = (code: string, file: string) => string;

const MAX_SOURCE_LENGTH = 16 * 1024 * 1024;

const SCRIPT = /\.[cm]?[jt]sx?$|[/\\][^./\\]+$/i;

function isChecked(file: string): boolean {
  const path = toPath(file);
  return isAbsolute(path) && isUserFile(path) && SCRIPT.test(path);
}

export function createPrepare(tell: (loaded: Loaded) => void): Prepare {
  return (code, file) => {
    // One file can pass through two of the loaders.
    if (!isChecked(file) || code.includes(`Symbol.for("${HOOK}")`)) return code;
    try {
      if (code.length > MAX_SOURCE_LENGTH)
        throw new Error(`it is longer than ${MAX_SOURCE_LENGTH} characters`);
      const rewritten = rewrite(code, file);
      tell({ file: toPath(file) });
      return rewritten;
    } catch (error) {
      tell({ file: toPath(file), reason: `It could not be parsed: ${(error as Error).message}` });
      return code;
    }
  };
}
