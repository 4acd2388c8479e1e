#!/usr/bin/env node
import { constants } from 'node:os';
import { printable } from '@throughline/core/internal';
import { version } from '../../package.json';
import { check } from '../check/check';
import { HELP_WANTED, UsageError, type Command, type Ending } from './command';
import { trace } from '../trace/trace';
import { view } from '../trace/view';

const COMMANDS: readonly Command[] = [check, trace, view];

const HELP = `Usage: throughline COMMAND [options]

${COMMANDS.map(({ usage, summary }) => `  throughline ${usage}\n      ${summary}\n`).join('\n')}
  throughline COMMAND --help
  throughline --version
`;

function helpOf({ usage, summary, help }: Command): string {
  return `Usage: throughline ${usage}\n\n${summary}\n\n${help}\n`;
}

function show(text: string): Ending {
  process.stdout.write(text);
  return 0;
}

async function dispatch(name: string | undefined, args: string[]): Promise<Ending> {
  const command = COMMANDS.find((candidate) => candidate.name === name?.toLowerCase());
  try {
    if (command !== undefined) return await command.run(args);
    if (name === '--help' || name === '-h' || name === 'help') return show(HELP);
    if (name === '--version' || name === '-v') return show(`${version}\n`);
    throw new UsageError(
      name === undefined ? 'No command was given.' : `There is no command "${name}".`,
      `Use one of: ${COMMANDS.map((known) => known.name).join(', ')}. See throughline --help.`,
    );
  } catch (error) {
    if (error === HELP_WANTED) return show(helpOf(command!));
    if (!(error instanceof UsageError)) throw error;
    const usage = command === undefined ? '' : `Usage: throughline ${command.usage}\n`;
    process.stderr.write(`throughline: ${printable(error.message)}\nFix: ${printable(error.fix)}\n${usage}`);
    return 2;
  }
}

function end(ending: Ending): void {
  // The status stands if the signal is one that Node ignores.
  process.exitCode = typeof ending === 'number' ? ending : 128 + constants.signals[ending];
  // A shell stops a script or a loop only if the signal itself ended us. Output drains first.
  if (typeof ending === 'string') process.once('exit', () => process.kill(process.pid, ending));
}

// With nobody reading, the command still runs and the files are still written.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
void dispatch(process.argv[2], process.argv.slice(3)).then(end);
