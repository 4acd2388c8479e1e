// Under NODE_V8_COVERAGE, Node writes a file for each thread after all JavaScript there has ended. So each process saves
// its edits as it goes, in a folder named by its id, and another process corrects its files afterwards.
import { appendFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { threadId } from 'node:worker_threads';
import type { Changes } from '../../rewrite/changes';
import type { Rewritten } from '../../rewrite/rewrite';
import { scriptKey } from './offsets';

/** How one script was changed. */
export interface Edits {
  readonly script: string;
  readonly coverageFolder: string;
  readonly changes?: Changes;
  /** For compiled code: the parts of Node's source map cache that the rewriting changed, as they were. */
  readonly compiled?: {
    readonly lineLengths: number[];
    readonly mappings: string;
    readonly sourcesContent: unknown;
  };
}

/** Read at start-up, as Node does. */
export const COVERAGE_FOLDER: string | undefined = process.env.NODE_V8_COVERAGE
  ? resolve(process.env.NODE_V8_COVERAGE)
  : undefined;

/** `runFolder` is the one that the CLI gives to its preloads. */
export function toEditsFolder(runFolder: string): string {
  return join(runFolder, 'edits');
}

export function saveEdits(
  editsFolder: string,
  name: string,
  original: string,
  { changes, map }: Rewritten,
): void {
  if (COVERAGE_FOLDER === undefined) return;
  const edits: Edits = {
    script: scriptKey(name),
    coverageFolder: COVERAGE_FOLDER,
    changes,
    compiled: map && {
      lineLengths: original.split(/[\n\u2028\u2029]/).map((line) => line.length),
      mappings: map.map.payload.mappings,
      sourcesContent: map.sourcesContent,
    },
  };
  const folder = join(editsFolder, String(process.pid));
  mkdirSync(folder, { recursive: true });
  appendFileSync(join(folder, String(threadId)), `${JSON.stringify(edits)}\n`);
}

/** The edits in one process's folder. A line that a kill cut short is left out: its script never ran. */
export function readEdits(processFolder: string): Edits[] {
  return readdirSync(processFolder)
    .flatMap((thread) => readFileSync(join(processFolder, thread), 'utf8').split('\n').slice(0, -1))
    .map((line) => JSON.parse(line) as Edits);
}
