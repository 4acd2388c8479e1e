import { renderFindings, reportOf, type CheckMessage, type Loaded, type ThreadResult } from '@throughline/checker';
import { detectTerminal } from '@throughline/probe';
import { parseFlagsAndCommand } from '../cli/arguments';
import type { Subcommand, ExitStatus } from '../cli/subcommand';
import { prepareOutputFile } from '../cli/output-file';
import { runCommand } from '../cli/run-command';

const FOUND = 1;
const SAW_NOTHING = 3;

async function run(args: string[]): Promise<ExitStatus> {
  const { flags, command } = parseFlagsAndCommand(args, { json: { type: 'string' } });
  const write = flags.json === undefined ? undefined : prepareOutputFile('--json', flags.json);
  const parts = new Map<string, ThreadResult>();
  const loaded: Array<readonly Loaded[]> = [];

  const ending = await runCommand<undefined, CheckMessage>({
    tool: 'check',
    command,
    settings: undefined,
    onMessage(message, { pid, thread }): void {
      parts.set(`${pid}-${thread}`, message.part);
      loaded.push(message.loaded);
    },
  });

  const report = reportOf([...parts.values()], loaded.flat());
  process.stderr.write(`\n${renderFindings(report, detectTerminal(process.stderr), ending)}`);
  write?.(`${JSON.stringify(report, undefined, 2)}\n`);
  if (ending !== 0) return ending;
  if (report.findings.length > 0) return FOUND;
  return report.summary.requests === 0 ? SAW_NOTHING : 0;
}

export const check: Subcommand = {
  name: 'check',
  usage: 'check [--json FILE] -- COMMAND...',
  summary:
    'Runs an unchanged program or test suite, and names each line where a context is lost, crossed or leaked.',
  help: `  --json FILE   Save the findings.

The exit status is the command's own if it fails, else 1 on a finding, 3 if no context was seen, and 0.
To silence one rule on one line: // throughline-ignore RULE: the reason`,
  run,
};
