#!/usr/bin/env node
import { constants } from 'node:os';
import { printable } from '@throughline/core/internal';
import { version } from '../../package.json';
import { HELP_WANTED, UsageError, type Subcommand, type ExitStatus } from './subcommand';

/** Each is loaded on first use, so that one tool never loads another. */
const SUBCOMMANDS = new Map<string, () => Promise<Subcommand>>([
  ['check', async () => (await import('../check/check.js')).check],
  ['trace', async () => (await import('../trace/trace.js')).trace],
  ['profile', async () => (await import('../profile/profile.js')).profile],
  ['view', async () => (await import('../trace/view.js')).view],
]);

async function formatHelp(): Promise<string> {
  const all = await Promise.all(Array.from(SUBCOMMANDS.values(), (load) => load()));
  return `Usage: throughline COMMAND [options]

${all.map(({ usage, summary }) => `  throughline ${usage}\n      ${summary}\n`).join('\n')}
  throughline COMMAND --help
  throughline --version
`;
}

function formatSubcommandHelp({ usage, summary, help }: Subcommand): string {
  return `Usage: throughline ${usage}\n\n${summary}\n\n${help}\n`;
}

function show(text: string): ExitStatus {
  process.stdout.write(text);
  return 0;
}

async function dispatch(name: string | undefined, args: string[]): Promise<ExitStatus> {
  const subcommand = await SUBCOMMANDS.get(name?.toLowerCase() ?? '')?.();
  try {
    if (subcommand !== undefined) return await subcommand.run(args);
    if (name === '--help' || name === '-h' || name === 'help') return show(await formatHelp());
    if (name === '--version' || name === '-v') return show(`${version}\n`);
    throw new UsageError(
      name === undefined ? 'No command was given.' : `There is no command "${name}".`,
      `Use one of: ${[...SUBCOMMANDS.keys()].join(', ')}. See throughline --help.`,
    );
  } catch (error) {
    if (error === HELP_WANTED) return show(formatSubcommandHelp(subcommand!));
    if (!(error instanceof UsageError)) throw error;
    const usage = subcommand === undefined ? '' : `Usage: throughline ${subcommand.usage}\n`;
    process.stderr.write(`throughline: ${printable(error.message)}\nFix: ${printable(error.fix)}\n${usage}`);
    return 2;
  }
}

function exitWith(status: ExitStatus): void {
  // The status stands if the signal is one that Node ignores.
  process.exitCode = typeof status === 'number' ? status : 128 + constants.signals[status];
  // A shell stops a script or a loop only if the signal itself ended us. Output drains first.
  if (typeof status === 'string') process.once('exit', () => process.kill(process.pid, status));
}

// With nobody reading, the command still runs and the files are still written.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
void dispatch(process.argv[2], process.argv.slice(3)).then(exitWith);
