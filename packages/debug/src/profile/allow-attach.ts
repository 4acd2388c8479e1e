import { chmodSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { detach, getSlot, guard, report } from '@throughline/core/internal';
import { isProcessAlive } from '@throughline/probe';
import { socketFolder, socketPath } from './attach-protocol';
import { serveClient, type Client } from './attach-session';

interface Listening {
  stop(): void;
}

const NOT_LISTENING: Listening = { stop(): void {} };

function reportFailure(error: unknown): void {
  report(
    `allowAttach() has no effect: ${(error as Error).message}. ` +
      'It needs TMPDIR to be a folder with a short path that this user may write to.',
  );
}

/** A process that was killed could not remove its socket. Nor could an earlier one that had this one's id. */
function removeStaleSockets(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = Number(/^(\d+)\.sock$/.exec(name)?.[1]);
    if (pid === process.pid || (pid > 0 && !isProcessAlive(pid))) rmSync(join(folder, name), { force: true });
  }
}

function listen(onStop: () => void): Listening {
  mkdirSync(socketFolder(), { recursive: true, mode: 0o700 });
  const path = socketPath(process.pid);
  removeStaleSockets(socketFolder());
  const clients = new Set<Client>();
  const server = createServer((socket) => serveClient(socket.unref(), clients));
  // Without `exclusive`, a cluster's primary would listen in its worker's place.
  server.on('error', reportFailure).unref().listen({ path, exclusive: true });
  if (server.listening) chmodSync(path, 0o600);

  const stop = guard(() => {
    if (!server.listening) return;
    process.off('exit', stop);
    for (const client of clients) client.finish();
    // This removes the socket's file too.
    server.close();
    onStop();
  }, 'allowAttach() could not close its socket.');
  process.on('exit', stop);
  return { stop };
}

export function allowAttach(): Listening {
  if (!isMainThread) {
    report(
      'allowAttach() has no effect in a worker thread. Call it in the main thread, or use profile() here.',
    );
    return NOT_LISTENING;
  }
  const slot = getSlot<{ listening?: Listening }>('attach', 1, () => ({}));
  try {
    return (slot.listening ??= detach(() => listen(() => delete slot.listening)));
  } catch (error) {
    reportFailure(error);
    return NOT_LISTENING;
  }
}
