import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Feed } from './view-feed';

/** Another site can point a name of its own at 127.0.0.1. The port is free, as a tunnel may change it. */
const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;
const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};
/** How long an open page gets to take the last traces. */
const CLOSING_MS = 2000;

export interface PageServer {
  readonly url: string;
  /** A page has connected at some time. */
  visited(): boolean;
  /** Until this is called it does not keep us running, so an error elsewhere still ends us. */
  keepAlive(): void;
  close(): Promise<void>;
}

export async function servePage(page: readonly string[], feed?: Feed): Promise<PageServer> {
  const token = randomBytes(16).toString('hex');
  const streams: Array<Promise<unknown>> = [];

  function isToken(given: string | null): boolean {
    const bytes = Buffer.from(given ?? '');
    return bytes.length === token.length && timingSafeEqual(bytes, Buffer.from(token));
  }

  function answer({ method, url = '', headers }: IncomingMessage, response: ServerResponse): void {
    const start = (status: number, type: string): ServerResponse =>
      response.writeHead(status, { ...HEADERS, 'content-type': `text/${type}; charset=utf-8` });
    const [path, query] = url.split('?');
    if (!LOOPBACK_HOST.test(headers.host ?? ''))
      start(403, 'plain').end('The viewer answers only as 127.0.0.1 or localhost.\n');
    else if (!isToken(new URLSearchParams(query).get('token')))
      start(403, 'plain').end(
        'The token is missing or wrong. Open the whole URL that throughline printed.\n',
      );
    else if (method === 'GET' && path === '/') Readable.from(page).pipe(start(200, 'html'));
    else if (method === 'GET' && path === '/events' && feed !== undefined) {
      streams.push(new Promise((resolve) => response.on('close', resolve)));
      start(200, 'event-stream').flushHeaders();
      feed.follow(response);
    } else start(404, 'plain').end('There is no such page.\n');
  }

  const server = createServer(answer).unref().listen(0, '127.0.0.1');
  server.on('connection', (socket) => socket.unref());
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`,
    visited: () => streams.length > 0,
    keepAlive: () => void server.ref(),
    async close(): Promise<void> {
      server.ref();
      await Promise.race([Promise.all(streams), sleep(CLOSING_MS, undefined, { ref: false })]);
      server.close().closeAllConnections();
    },
  };
}
