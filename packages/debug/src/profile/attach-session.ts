// One client, as the attached process sees it. Whatever goes wrong with it ends its own profile or trace alone.
import type { Socket } from 'node:net';
import { guard } from '@throughline/core/internal';
import { HEARTBEAT_MS, STOP_LINE, type AttachReply, type Refusal } from './attach-protocol';
import { parseRequest, startTool } from './attach-request';

const MAX_RUNNING = 4;
const LONGEST_REQUEST = 4096;
/** Counted in turns of a timer and not by the clock, so that a blocked loop does not pass for a silent client. */
const MAX_MISSED_HEARTBEATS = 5;
const MAX_UNREAD_BYTES = 32 * 1024 * 1024;

export interface Client {
  /** Stops its tool, and sends the result. */
  finish(): void;
}

/** `running` has the clients whose tools are on. */
export function serveClient(socket: Socket, running: Set<Client>): void {
  const client: Client = { finish };
  let stopTool: (() => void) | undefined;
  let deadline: NodeJS.Timeout | undefined;
  let unparsed = '';
  let missed = 0;
  const heartbeat = setInterval(
    () => ++missed > MAX_MISSED_HEARTBEATS && socket.destroy(),
    HEARTBEAT_MS,
  ).unref();

  function reply(line: AttachReply<unknown>): void {
    if (socket.writableLength > MAX_UNREAD_BYTES) socket.destroy();
    if (socket.writable) socket.write(`${JSON.stringify(line)}\n`);
  }

  function refuse(refused: Refusal): void {
    reply({ refused });
    socket.end();
  }

  function finish(): void {
    if (!running.delete(client)) return;
    clearTimeout(deadline);
    stopTool!();
    reply({ done: true });
    socket.end();
  }

  function start(line: string): void {
    const request = parseRequest(line);
    if ('cause' in request) return refuse(request);
    if (running.size >= MAX_RUNNING)
      return refuse({
        cause: `${MAX_RUNNING} clients are attached already.`,
        fix: 'Wait for one of them to end.',
      });
    stopTool = guard(
      startTool(request, (message) => reply({ message })),
      'An attached client lost its result. The application is not affected.',
    );
    running.add(client);
    deadline = setTimeout(finish, request.duration).unref();
    reply({ started: true });
  }

  function onLine(line: string): void {
    if (line === '' && stopTool !== undefined) missed = 0;
    else if (!socket.writable) return;
    else if (stopTool === undefined) start(line);
    else if (line === STOP_LINE) finish();
    else socket.destroy();
  }

  socket.setEncoding('utf8').on('data', (text: string) => {
    const lines = (unparsed + text).split('\n');
    unparsed = lines.pop()!;
    if ([unparsed, ...lines].some(({ length }) => length > LONGEST_REQUEST)) return void socket.destroy();
    try {
      for (const line of lines) onLine(line);
    } catch (error) {
      refuse({
        cause: `It could not start: ${(error as Error).message}`,
        fix: 'Mend that, and attach again.',
      });
    }
  });
  // An error closes the socket too.
  socket
    .on('error', () => {})
    .on('close', () => {
      clearInterval(heartbeat);
      finish();
    });
}
