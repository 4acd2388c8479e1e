// The command line's side of --pid.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { report } from '@throughline/core/internal';
import { isProcessAlive, STOP_SIGNALS, type Sender } from '@throughline/probe';
import { UsageError } from '../cli/subcommand';
import {
  HEARTBEAT_MS,
  PROTOCOL_VERSION,
  socketPath,
  STOP_LINE,
  type AttachReply,
  type AttachRequest,
} from './attach-protocol';
import { showProgress, type Progress } from './progress';

/** How long the process may be late, to start or to finish. */
const PATIENCE_MS = 30_000;

export interface Attachment<Message> extends AttachRequest {
  readonly pid: number;
  onMessage(message: Message, sender: Sender): void;
}

async function openSocket(pid: number): Promise<Socket> {
  let path: string | undefined;
  try {
    const socket = connect((path = socketPath(pid)));
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // The process was killed, and left its socket behind.
    if (code === 'ECONNREFUSED' && !isProcessAlive(pid)) rmSync(path!, { force: true });
    if (!isProcessAlive(pid))
      throw new UsageError(`There is no process ${pid}.`, 'Find its id with: pgrep -a node');
    const isAbsent = code === 'ENOENT' || code === 'ECONNREFUSED';
    throw new UsageError(
      isAbsent ? `Process ${pid} has not called allowAttach().` : `Cannot reach process ${pid}: ${message}.`,
      "Call allowAttach() from 'throughline/debug' as the program starts, and restart it. If it does already, run " +
        `this as the same user, in the same container and with the same TMPDIR (here ${tmpdir()}).`,
    );
  }
}

/** Whole lines, until the connection ends in any way. */
async function* readLines(socket: Socket): AsyncGenerator<string> {
  let unparsed = '';
  try {
    for await (const text of socket.setEncoding('utf8')) {
      const lines = (text as string).split('\n');
      lines[0] = unparsed + lines[0];
      unparsed = lines.pop()!;
      yield* lines;
    }
  } catch {
    // The caller sees that the last line is missing.
  }
}

/** Has a process that called `allowAttach()` run a tool for a while. Ctrl-C ends that early, and keeps the result. */
export async function attach<Message>({ pid, onMessage, ...request }: Attachment<Message>): Promise<void> {
  const socket = await openSocket(pid);
  let progress: Progress | undefined;
  let isLate = false;
  let isStopping = false;

  function giveUp(): void {
    isLate = true;
    socket.destroy();
  }

  function onSignal(): void {
    if (isStopping || progress === undefined) return giveUp();
    isStopping = true;
    socket.write(`${STOP_LINE}\n`);
  }

  socket.write(`${JSON.stringify({ version: PROTOCOL_VERSION, ...request })}\n`);
  const heartbeat = setInterval(() => socket.writable && socket.write('\n'), HEARTBEAT_MS);
  let patience = setTimeout(giveUp, PATIENCE_MS);
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  let received = 0;
  try {
    for await (const line of readLines(socket)) {
      const reply = JSON.parse(line) as AttachReply<Message>;
      if ('done' in reply) return;
      if ('refused' in reply) throw new UsageError(reply.refused.cause, reply.refused.fix);
      if ('started' in reply) {
        clearTimeout(patience);
        patience = setTimeout(giveUp, request.duration + PATIENCE_MS);
        progress = showProgress(
          `${request.tool === 'trace' ? 'tracing' : 'profiling'} process ${pid}`,
          request.duration,
        );
      } else {
        progress?.erase();
        received++;
        onMessage(reply.message, { pid, thread: 0 });
      }
    }
  } finally {
    progress?.stop();
    clearInterval(heartbeat);
    clearTimeout(patience);
    for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
    socket.destroy();
  }

  const cause = isLate
    ? `Process ${pid} did not answer.`
    : `Process ${pid} ended, or dropped the connection, too early.`;
  if (received > 0) return report(`${cause} These are the results until then.`);
  throw new UsageError(
    cause,
    isLate
      ? "Its thread may be blocked, or paused in a debugger. watchLoop() from 'throughline/loop' names a block."
      : 'If it ended, use a shorter --for. If this command was suspended for 5 seconds, attach again.',
  );
}
