import { once } from 'node:events';
import { connect } from 'node:net';

const CONNECTIONS = 16;
const REQUEST = Buffer.from(
  'GET /orders/7 HTTP/1.1\r\nHost: localhost\r\nUser-Agent: bench\r\nAccept: */*\r\n\r\n',
);
const CLOSING_BRACE = 0x7d;

/** Keeps each connection busy until the time is up. Raw sockets, so that the client is never the slower side. */
export async function load(port: number, milliseconds: number): Promise<void> {
  const deadline = performance.now() + milliseconds;
  const sockets = Array.from({ length: CONNECTIONS }, () => {
    const socket = connect({ port, host: '127.0.0.1', noDelay: true });
    socket.on('data', (chunk: Buffer) => {
      if (chunk.at(-1) !== CLOSING_BRACE) return;
      if (performance.now() < deadline) socket.write(REQUEST);
      else socket.end();
    });
    socket.setTimeout(30_000, () => socket.destroy(new Error('The server stopped answering.')));
    socket.write(REQUEST);
    return socket;
  });
  // Waking a sleeping client costs the server more than anything measured here, and varies, so the client never sleeps.
  let spinning = setImmediate(function spin() {
    spinning = setImmediate(spin);
  });
  await Promise.all(sockets.map((socket) => once(socket, 'close'))).finally(() => clearImmediate(spinning));
}
