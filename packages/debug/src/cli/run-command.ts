import { once } from 'node:events';
import { join } from 'node:path';
import { configVariableName, type PreloadConfig, type ProtocolLine, type Sender } from '@throughline/probe';
// On Windows, `npm` is a batch file, which Node's own spawn() cannot start.
import spawn from 'cross-spawn';
import { openMessageFolder } from './message-folder';
import { CLI_PID_VARIABLE, DENIED_SIGNAL } from './permissions';
import { relaySignals, type SignalRelay } from './signal-relay';
import { UsageError, type ExitStatus } from './subcommand';

export interface CommandRun<Settings, Message> {
  /** The name that the preload gives to `connectToCli()`. The preload is built from `TOOL-preload.entry.ts`. */
  readonly tool: string;
  readonly command: readonly string[];
  readonly settings: Settings;
  /** Gets what each process and thread sends, as it arrives. */
  onMessage(message: Message, sender: Sender): void;
  /** A process ran without the tool, because of Node's permission model. */
  onDenied?(): void;
  /** The command has ended. `folder` is the one that its preloads were given, and is about to be removed. */
  onEnd?(folder: string): void;
}

function buildEnvironment(tool: string, config: PreloadConfig<unknown>): NodeJS.ProcessEnv {
  const preload = join(__dirname, `${tool}-preload.js`).replaceAll(/["\\]/g, '\\$&');
  return {
    ...process.env,
    // Not --import, which would make a CommonJS program run promises before nextTick.
    NODE_OPTIONS: `--require "${preload}" ${process.env.NODE_OPTIONS ?? ''}`.trimEnd(),
    [configVariableName(tool)]: JSON.stringify(config),
    [CLI_PID_VARIABLE]: String(process.pid),
  };
}

/** Runs an unchanged command with a preload in each of its Node processes, and says how it ended. */
export async function runCommand<Settings, Message>(run: CommandRun<Settings, Message>): Promise<ExitStatus> {
  const [program = '', ...args] = run.command;
  let signals: SignalRelay | undefined;
  const folder = openMessageFolder<ProtocolLine<Message>>((line) => {
    if ('message' in line) run.onMessage(line.message, { pid: line.pid, thread: line.thread });
    else signals?.update(line);
  });
  process.on(DENIED_SIGNAL, () => run.onDenied?.());

  try {
    const env = buildEnvironment(run.tool, { folder: folder.path, settings: run.settings });
    const child = spawn(program, args, { stdio: 'inherit', env });
    signals = relaySignals(child, folder.read);
    const [code, signal] = await once(child, 'exit').catch(({ code, message }: NodeJS.ErrnoException) => {
      throw new UsageError(
        `Cannot run "${program}": ${code === 'ENOENT' ? 'there is no such program' : message}.`,
        'Give a program on the PATH and its arguments as separate words, as in: -- node server.js',
      );
    });
    const status = await signals.close(code ?? signal);
    run.onEnd?.(folder.path);
    return status;
  } finally {
    folder.close();
  }
}
