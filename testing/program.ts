// Programs in processes of their own, against the built package.
import {
  spawn,
  type ChildProcessWithoutNullStreams,
  type SpawnOptionsWithoutStdio,
} from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const root: string = join(__dirname, '..');
export const cli: string = join(root, 'dist/debug/cli.js');

const folders: string[] = [];

afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A scratch project with these files, in which `throughline` and the workspace's root dependencies resolve. */
export function project(files: Record<string, string>): string {
  const outer = realpathSync(mkdtempSync(join(tmpdir(), 'throughline-')));
  folders.push(outer);
  symlinkSync(join(root, 'node_modules'), join(outer, 'node_modules'), 'junction');
  const folder = join(outer, 'app');
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  symlinkSync(root, join(folder, 'node_modules/throughline'), 'junction');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

export interface Exit {
  status: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  /** Fills as the program writes. */
  output: { stdout: string; stderr: string };
  exit: Promise<Exit>;
}

export function start(command: string, args: string[], options: SpawnOptionsWithoutStdio = {}): Running {
  const child = spawn(command, args, {
    timeout: 100_000,
    ...options,
    // On GitHub, `check` would add annotations to the output that tests compare.
    env: { ...process.env, GITHUB_ACTIONS: '', ...options.env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const exit = new Promise<Exit>((resolve, reject) => {
    child.on('error', reject).on('close', (status, signal) => resolve({ status, signal, ...output }));
  });
  return { child, output, exit };
}

/** Runs the Node that runs the tests. */
export function node(args: string[], options?: SpawnOptionsWithoutStdio): Promise<Exit> {
  return start(process.execPath, args, options).exit;
}

/** Runs source text as a CommonJS program. */
export function runScript(source: string, flags: string[] = []): Promise<Exit> {
  return node([...flags, 'main.cjs'], { cwd: project({ 'main.cjs': source }) });
}
