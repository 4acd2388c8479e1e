import { existsSync, realpathSync } from 'node:fs';
import { sep } from 'node:path';
import {
  correctCoverageFiles,
  formatAnnotations,
  formatBaseline,
  formatSarif,
  reachVerdict,
  renderVerdict,
  buildReport,
  toEditsFolder,
  type CheckMessage,
  type Loaded,
  type ThreadResult,
} from '@throughline/checker';
import { detectTerminal } from '@throughline/probe';
import type { FindingsFile } from '@throughline/rules';
import { version } from '../../package.json';
import { runCommand } from '../cli/run-command';
import type { ExitStatus, Subcommand } from '../cli/subcommand';
import { readCheckOptions } from './check-options';

const EXIT_CODES = { passed: 0, failed: 1, incomplete: 3 };
const PERMISSION_FLAG = /(?:^|\s)--(?:experimental-)?permission(?:\s|$)/;
const DENIED =
  "Node's permission model kept the checker out of a process. Add the flags that it named, or drop --permission.";

async function runChecked(
  command: string[],
): Promise<{ status: ExitStatus; report: FindingsFile; refusals: string[] }> {
  const results = new Map<string, ThreadResult>();
  const loaded: Array<readonly Loaded[]> = [];
  const refusals = new Set<string>();
  const status = await runCommand<undefined, CheckMessage>({
    tool: 'check',
    command,
    settings: undefined,
    onMessage(message, { pid, thread }): void {
      if ('refusal' in message) return void refusals.add(message.refusal);
      results.set(`${pid}-${thread}`, message.result);
      loaded.push(message.loaded);
    },
    onDenied: () => void refusals.add(DENIED),
    // For a coverage tool that runs around us, or after us.
    onEnd: (folder) => correctCoverageFiles(toEditsFolder(folder)),
  });
  // A process that may not even read our preload cannot tell us so.
  if (results.size === 0 && PERMISSION_FLAG.test(command.join(' '))) refusals.add(DENIED);
  return { status, report: buildReport([...results.values()], loaded.flat()), refusals: [...refusals] };
}

/** GitHub wants paths from the top of the repository, also when the command runs in one of its packages. */
function findRepositoryRoot(cwd: string): string {
  const { GITHUB_WORKSPACE = '' } = process.env;
  const workspace = existsSync(GITHUB_WORKSPACE) ? realpathSync(GITHUB_WORKSPACE) : cwd;
  return cwd.startsWith(workspace + sep) ? workspace : cwd;
}

const say = (text: string): void => void process.stderr.write(`${text}\n`);

async function run(args: string[]): Promise<ExitStatus> {
  const { command, baseline, failOn, writeBaseline, writeJson, writeSarif } = await readCheckOptions(args);
  const { status, report, refusals } = await runChecked(command);
  const cwd = process.cwd();
  const verdict = reachVerdict(report, { root: cwd, baseline, failOn, refusals });
  const updates = writeBaseline !== undefined && status === 0 && verdict.gaps.length === 0;

  process.stderr.write(`\n${renderVerdict(verdict, detectTerminal(process.stderr))}`);
  if (status !== 0) say(`The command ended with ${typeof status === 'number' ? 'status ' : ''}${status}.`);
  const root = findRepositoryRoot(cwd);
  const annotations =
    process.env.GITHUB_ACTIONS === 'true' && !updates ? formatAnnotations(verdict, root) : '';
  // An annotation has to start a line, and the command's output may not have ended one.
  if (annotations !== '') process.stdout.write(`\n${annotations}`);
  writeJson?.(`${JSON.stringify(report, undefined, 2)}\n`);
  writeSarif?.(formatSarif(verdict, { root, toolVersion: version, commandSucceeded: status === 0 }));

  if (updates) {
    writeBaseline(formatBaseline(report.findings, cwd));
    say('The baseline now holds the findings of this run.');
    return 0;
  }
  if (writeBaseline !== undefined)
    say('The baseline was left as it was: only a complete and successful run updates it.');
  return status === 0 ? EXIT_CODES[verdict.outcome] : status;
}

export const check: Subcommand = {
  name: 'check',
  usage:
    'check [--json FILE] [--sarif FILE] [--baseline FILE [--update-baseline]] [--fail-on RULE,...] -- COMMAND...',
  summary:
    'Runs an unchanged program or test suite, and names each line where a context is lost, crossed or leaked.',
  help: `  --json FILE          Save the findings.
  --sarif FILE         Save them as SARIF 2.1.0, for code scanning.
  --baseline FILE      Fail only on findings that this file does not hold.
  --update-baseline    Write that file, after a complete and successful run.
  --fail-on RULE,...   Fail only on these rules. The others are still shown.

The exit status is the command's own if it fails, else 1 on a finding, 3 if the check was incomplete, and 0.
With GITHUB_ACTIONS=true, each finding is also printed as an annotation.
To silence one rule on one line: // throughline-ignore RULE: the reason`,
  run,
};
