import { EventEmitter, once } from 'node:events';
import { connect, type Socket } from 'node:net';

const REQUEST = Buffer.from(
  'GET /orders/7 HTTP/1.1\r\nHost: localhost\r\nUser-Agent: bench\r\nAccept: */*\r\n\r\n',
);
const CLOSING_BRACE = 0x7d;

export interface Client {
  /** Keeps each connection busy until the time is up. */
  load(milliseconds: number): Promise<void>;
  /** Sends this many requests in all, and waits for their answers. */
  send(requests: number): Promise<void>;
  close(): void;
}

/** Raw sockets, so that the client is never the slower side. */
export async function openClient(port: number, connections: number): Promise<Client> {
  const progress = new EventEmitter();
  let hasMore = (): boolean => false;
  let busy = 0;
  const sockets: Socket[] = [];
  while (sockets.length < connections) {
    const socket = connect({ port, host: '127.0.0.1', noDelay: true });
    socket.on('data', (chunk: Buffer) => {
      if (chunk.at(-1) !== CLOSING_BRACE) return;
      if (hasMore()) socket.write(REQUEST);
      else if (--busy === 0) progress.emit('done');
    });
    sockets.push(socket);
    await once(socket, 'connect');
  }

  function sendWhile(condition: () => boolean, timeout: number): Promise<unknown> {
    hasMore = condition;
    busy = connections;
    for (const socket of sockets) socket.write(REQUEST);
    return once(progress, 'done', { signal: AbortSignal.timeout(timeout) });
  }

  async function send(requests: number): Promise<void> {
    let left = requests - connections;
    await sendWhile(() => left-- > 0, 900_000);
  }

  async function load(milliseconds: number): Promise<void> {
    const deadline = performance.now() + milliseconds;
    // Waking a sleeping client costs the server more than anything measured here, and varies, so the client never sleeps.
    let spinning = setImmediate(function spin() {
      spinning = setImmediate(spin);
    });
    await sendWhile(() => performance.now() < deadline, 30_000).finally(() => clearImmediate(spinning));
  }

  return { load, send, close: () => sockets.forEach((socket) => socket.destroy()) };
}
