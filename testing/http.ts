// Real servers and clients on loopback.
import { once } from 'node:events';
import {
  createServer,
  request,
  type IncomingHttpHeaders,
  type RequestListener,
  type RequestOptions,
} from 'node:http';
import type { AddressInfo, Server, Socket } from 'node:net';

const open = new Map<Server, Set<Socket>>();

afterEach(() => {
  for (const [server, sockets] of open) {
    for (const socket of sockets) socket.destroy();
    server.close();
  }
  open.clear();
});

/** Serves until the end of the test, and returns the origin. */
export async function listen(app: RequestListener | Server): Promise<string> {
  const server = typeof app === 'function' ? createServer(app) : app;
  const sockets = new Set<Socket>();
  open.set(server, sockets);
  server.on('connection', (socket: Socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 2048 }), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
}

/** One request on a connection of its own, unless an agent is given. */
export function send(
  url: string,
  { body, ...options }: RequestOptions & { body?: string } = {},
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    request(url, { agent: false, ...options }, (res) => {
      res
        .toArray()
        .then(
          (chunks) => resolve({ status: res.statusCode!, headers: res.headers, body: chunks.join('') }),
          reject,
        );
    })
      .on('error', reject)
      .end(body);
  });
}
