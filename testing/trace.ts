// The built `throughline trace`, and the file that it writes.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Trace } from 'throughline/debug';
import { cli, project, start, type Exit, type Running } from './program';

export type Traced = Exit & { traces: Trace[] };

export function startTrace(
  cwd: string,
  command: string[],
  flags: string[] = [],
  options: Parameters<typeof start>[2] = {},
): Running & { traced: Promise<Traced> } {
  const file = join(project({}), 'traces.json');
  const running = start(process.execPath, [cli, 'trace', ...flags, '--json', file, '--', ...command], {
    cwd,
    ...options,
  });
  const traced = running.exit.then((exit) => ({
    ...exit,
    traces: existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).traces : [],
  }));
  return { ...running, traced };
}

/** Traces the first of these files, in a scratch project. */
export function traceFiles(files: Record<string, string>, flags: string[] = []): Promise<Traced> {
  return startTrace(project(files), [process.execPath, Object.keys(files)[0]!], flags).traced;
}

/** The lines of the user's code that a trace's resources come from. */
export function linesOf({ resources }: Trace): number[] {
  return [...new Set(resources.flatMap(({ line }) => line ?? []))].sort((a, b) => a - b);
}
