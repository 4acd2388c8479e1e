// A preload has only the program's own permissions, and using one that it lacks would prompt or throw. This file runs
// first, so it imports none of our other packages: reading them takes a permission too.
import { tmpdir } from 'node:os';
import { join } from 'node:path';

interface DenoGlobal {
  readonly permissions: { querySync(permission: { name: string }): { state: string } };
}

export const CLI_PID_VARIABLE = 'THROUGHLINE_CLI_PID';
/** A process that may write no file can still send a signal. Any other process would ignore this one. */
export const DENIED_SIGNAL = 'SIGURG';

function listMissingInDeno({ permissions }: DenoGlobal): string[] {
  const missing = ['env', 'read', 'write'].filter(
    (name) => permissions.querySync({ name }).state !== 'granted',
  );
  return missing.map((name) => `--allow-${name}`);
}

function listMissingInNode(permission: NodeJS.ProcessPermission, needsWorker: boolean): string[] {
  return [
    permission.has('fs.read', join(__dirname, '../core/internal.js')) ? [] : '--allow-fs-read=*',
    permission.has('fs.write', join(tmpdir(), 'throughline-')) ? [] : `--allow-fs-write=${tmpdir()}`,
    !needsWorker || permission.has('worker') ? [] : '--allow-worker',
  ].flat();
}

/** Whether this process has the permissions that a tool's preload needs. If not, it names the flags to add. */
export function mayPreload(tool: string, { needsWorker = false } = {}): boolean {
  const { Deno } = globalThis as { Deno?: DenoGlobal };
  if (Deno === undefined && process.permission === undefined) return true;
  const flags =
    Deno === undefined ? listMissingInNode(process.permission, needsWorker) : listMissingInDeno(Deno);
  if (flags.length === 0) return true;
  const runtime = Deno === undefined ? "Node's permission model" : 'Deno';
  console.error(`throughline: to ${tool} this program, give ${runtime} these flags: ${flags.join(' ')}`);
  try {
    if (Deno === undefined) process.kill(Number(process.env[CLI_PID_VARIABLE]), DENIED_SIGNAL);
  } catch {
    // The CLI has ended, or this is Windows.
  }
  return false;
}
