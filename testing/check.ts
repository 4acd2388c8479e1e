import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FindingsFile } from '@throughline/debug';
import { cli, node, project, type Exit } from './program';

export interface Checked extends Exit {
  report: FindingsFile;
  /** Each finding as `rule name-of-file:line`. */
  places: string[];
}

/** Runs Node with `args` under the built `throughline check`. */
export async function check(cwd: string, args: string[]): Promise<Checked> {
  const file = join(project({}), 'findings.json');
  const exit = await node([cli, 'check', '--json', file, '--', process.execPath, ...args], { cwd });
  const report: FindingsFile = JSON.parse(readFileSync(file, 'utf8'));
  const places = report.findings.map(
    ({ rule, file, line }) => `${rule} ${file.slice(cwd.length + 1)}:${line}`,
  );
  return { ...exit, report, places };
}

/** Checks `source` as the `main.js` of a new project. */
export function checkScript(source: string, files: Record<string, string> = {}): Promise<Checked> {
  return check(project({ 'main.js': source, ...files }), ['main.js']);
}
