import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { configVariableName, type PreloadConfig, type ProtocolLine, type Sender } from '@throughline/probe';
import { UsageError, type ExitStatus } from './subcommand';
import { openMailbox } from './mailbox';
import { relaySignals } from './signal-relay';

export interface CommandRun<Settings, Message> {
  /** The name that the preload gives to `connectToCli()`. The preload is built from `TOOL-preload.entry.ts`. */
  readonly tool: string;
  readonly command: readonly string[];
  readonly settings: Settings;
  /** Gets what each process and thread sends, as it arrives. */
  onMessage(message: Message, sender: Sender): void;
}

/** Runs an unchanged command with a preload in each of its Node processes, and says how it ended. */
export async function runCommand<Settings, Message>(run: CommandRun<Settings, Message>): Promise<ExitStatus> {
  const [program = '', ...args] = run.command;
  const mailbox = openMailbox<ProtocolLine<Message>>((line) => {
    if ('message' in line) run.onMessage(line.message, { pid: line.pid, thread: line.thread });
    else signals.hear(line);
  });
  const preload = join(__dirname, `${run.tool}-preload.js`).replaceAll(/["\\]/g, '\\$&');
  const config: PreloadConfig<Settings> = { folder: mailbox.folder, settings: run.settings };
  const child = spawn(program, args, {
    stdio: 'inherit',
    env: {
      ...process.env,
      // Not --import, which would make a CommonJS program run promises before nextTick.
      NODE_OPTIONS: `--require "${preload}" ${process.env.NODE_OPTIONS ?? ''}`.trimEnd(),
      [configVariableName(run.tool)]: JSON.stringify(config),
    },
  });
  const signals = relaySignals(child, mailbox.read);

  try {
    const [status, signal] = await once(child, 'exit');
    return await signals.close(status ?? signal);
  } catch (error) {
    throw new UsageError(
      `Cannot run "${program}": ${(error as NodeJS.ErrnoException).code === 'ENOENT' ? 'there is no such program' : (error as Error).message}.`,
      'Give a program on the PATH and its arguments as separate words, as in: -- node server.js',
    );
  } finally {
    mailbox.close();
  }
}
