// Corrects the files that Node writes under NODE_V8_COVERAGE, which c8 and `node --test` read.
import type { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { join } from 'node:path';
import { report } from '@throughline/core/internal';
import { isProcessAlive } from '@throughline/probe';
import { restoreOffsets, scriptKey } from './offsets';
import { readEdits, type Edits } from './saved-edits';

interface CoverageFile {
  readonly result: Profiler.ScriptCoverage[];
  readonly 'source-map-cache'?: Record<string, { lineLengths: number[]; data: object | null }>;
}

const listFolder = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

function correctFile(path: string, editsByScript: ReadonlyMap<string, Edits>): void {
  const coverage = JSON.parse(readFileSync(path, 'utf8')) as CoverageFile;
  for (const script of coverage.result)
    restoreOffsets(script, editsByScript.get(scriptKey(script.url))?.changes);
  for (const [url, entry] of Object.entries(coverage['source-map-cache'] ?? {})) {
    const compiled = editsByScript.get(scriptKey(url))?.compiled;
    if (compiled === undefined || entry.data === null) continue;
    const { lineLengths, ...map } = compiled;
    Object.assign(entry, { lineLengths, data: { ...entry.data, ...map } });
  }
  writeFileSync(path, JSON.stringify(coverage));
}

function correctProcess(pid: string, edits: readonly Edits[]): void {
  const editsByScript = new Map(edits.map((each) => [each.script, each]));
  for (const folder of new Set(edits.map(({ coverageFolder }) => coverageFolder))) {
    for (const name of listFolder(folder))
      if (name.startsWith(`coverage-${pid}-`)) correctFile(join(folder, name), editsByScript);
  }
}

/** Several processes may try at once. The one whose rename succeeds does the work. */
function claim(folder: string): string | undefined {
  try {
    renameSync(folder, `${folder}-claimed`);
    return `${folder}-claimed`;
  } catch {
    return undefined;
  }
}

/** Corrects the coverage files of each process that has ended, once. */
export function correctCoverageFiles(editsFolder: string): void {
  for (const pid of listFolder(editsFolder)) {
    const claimed = /^\d+$/.test(pid) && !isProcessAlive(Number(pid)) && claim(join(editsFolder, pid));
    if (!claimed) continue;
    try {
      correctProcess(pid, readEdits(claimed));
      rmSync(claimed, { recursive: true });
    } catch (error) {
      report(`The coverage of process ${pid} could not be corrected, so its figures may be wrong.`, error);
    }
  }
}

/** This process may be a coverage tool, which reads the files as it starts (`c8 report`) or when its child has ended. */
export function correctCoverageBeforeReading(editsFolder: string): void {
  const correct = (): void => correctCoverageFiles(editsFolder);
  correct();
  subscribe('child_process', (message) =>
    (message as { process: ChildProcess }).process.once('exit', correct),
  );
}
