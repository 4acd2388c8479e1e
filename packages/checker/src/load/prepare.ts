import { isAbsolute } from 'node:path';
import { compileFunction } from 'node:vm';
import { isUserFile, toPath } from '@throughline/probe';
import type { Changes } from '../rewrite/changes';
import { hasHeader } from '../rewrite/header';
import { rewrite } from '../rewrite/rewrite';
import { saveEdits } from './coverage/saved-edits';

/** What became of one of the user's files. With a `reason`, it runs unchanged. */
export interface Loaded {
  readonly file: string;
  readonly reason?: string;
}

/** One of the user's files is about to run. `name` is the path or URL by which V8 will know it. */
export interface LoadEvent extends Loaded {
  readonly name: string;
  readonly changes?: Changes;
}

/** An ES module, the body of a function (as a CommonJS module is), or a `vm` script. */
export type CodeKind = 'module' | 'function' | 'script';

/** Gives the code to run for a file, which is named by a path or a URL. */
export type Prepare = (code: string, name: string, kind: CodeKind) => string;

const MAX_SOURCE_LENGTH = 16 * 1024 * 1024;
const SCRIPT_PATH = /\.[cm]?[jt]sx?$|[/\\][^./\\]+$/i;
// Taken before our own patch of it.
const compileUnchanged = compileFunction;

/** Code that V8 refuses too never runs, so nothing goes unchecked. A test of a broken plugin loads such a file. */
function mayRun(code: string, path: string, kind: CodeKind): boolean {
  if (kind === 'module' || /\.[cm]?ts$/i.test(path)) return true;
  try {
    compileUnchanged(code);
    return true;
  } catch {
    return false;
  }
}

/** `editsFolder` is where to save what a coverage file needs to be corrected, if Node writes one. */
export function createPrepare(onLoad: (event: LoadEvent) => void, editsFolder: string | undefined): Prepare {
  return (code, name, kind) => {
    const file = toPath(name);
    // One file can pass through two of the loaders.
    if (!isAbsolute(file) || !isUserFile(file) || !SCRIPT_PATH.test(file) || hasHeader(code)) return code;
    function skip(reason: string): string {
      if (mayRun(code, file, kind)) onLoad({ file, name, reason });
      return code;
    }
    if (code.length > MAX_SOURCE_LENGTH) return skip(`It is longer than ${MAX_SOURCE_LENGTH} characters.`);
    try {
      const rewritten = rewrite(code, name, kind === 'script' ? 'global' : 'local');
      if (editsFolder !== undefined) saveEdits(editsFolder, name, code, rewritten);
      onLoad({ file, name, changes: rewritten.changes });
      return rewritten.code;
    } catch (error) {
      const failure = error instanceof SyntaxError ? 'parsed' : 'rewritten';
      return skip(`It could not be ${failure}: ${(error as Error).message}`);
    }
  };
}
