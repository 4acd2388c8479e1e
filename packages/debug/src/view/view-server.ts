import { randomBytes, timingSafeEqual } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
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
/**
 * A live page asks again as soon as it has an answer, and each answer waits this long. An event stream would hold one
 * of the 6 connections that a browser allows all its tabs, and a timer in the page is slowed in a hidden tab.
 */
const POLL_MS = 250;
/** How long open pages get to take the last traces. */
const CLOSING_MS = 5000;

export interface PageServer {
  readonly url: string;
  /** A live page has connected at some time. */
  visited(): boolean;
  /** Until this is called the server keeps no process alive, so an error elsewhere still ends the command. */
  keepAlive(): void;
  close(): Promise<void>;
}

/** Serves a page on loopback, to whoever has the URL's token. `page` is read anew for each visit. */
export async function servePage(page: Iterable<string>, feed?: Feed): Promise<PageServer> {
  const token = randomBytes(16).toString('hex');
  /** The live pages, by the ids that they chose, that have yet to get the last traces. */
  const followers = new Set<string | null>();
  const progress = new EventEmitter();
  let visited = false;

  function isToken(given: string | null): boolean {
    const bytes = Buffer.from(given ?? '');
    return bytes.length === token.length && timingSafeEqual(bytes, Buffer.from(token));
  }

  function sendUpdate(source: Feed, query: URLSearchParams, response: ServerResponse): void {
    const follower = query.get('page');
    const from = Math.max(0, Number.parseInt(query.get('from') ?? '') || 0);
    let ended = false;
    const timer = setTimeout(() => {
      const update = source.read(from);
      ended = update.ended;
      response.end(update.json);
    }, POLL_MS).unref();
    visited = true;
    followers.add(follower);
    response.on('close', () => {
      clearTimeout(timer);
      if (ended || !response.writableFinished) followers.delete(follower);
      if (followers.size === 0) progress.emit('delivered');
    });
  }

  function answer({ method, url = '', headers }: IncomingMessage, response: ServerResponse): void {
    const start = (status: number, type: string): ServerResponse =>
      response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` });
    const [path, search] = url.split('?');
    const query = new URLSearchParams(search);
    if (!LOOPBACK_HOST.test(headers.host ?? ''))
      start(403, 'text/plain').end('The viewer answers only as 127.0.0.1 or localhost.\n');
    else if (!isToken(query.get('token')))
      start(403, 'text/plain').end(
        'The token is missing or wrong. Open the whole URL that throughline printed.\n',
      );
    else if (method === 'GET' && path === '/') Readable.from(page).pipe(start(200, 'text/html'));
    else if (method === 'GET' && path === '/traces' && feed !== undefined)
      sendUpdate(feed, query, start(200, 'application/json'));
    else start(404, 'text/plain').end('There is no such page.\n');
  }

  const server = createServer(answer).unref().listen(0, '127.0.0.1');
  server.on('connection', (socket) => socket.unref());
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`,
    visited: () => visited,
    keepAlive: () => void server.ref(),
    async close(): Promise<void> {
      server.ref();
      if (followers.size > 0)
        await once(progress, 'delivered', { signal: AbortSignal.timeout(CLOSING_MS) }).catch(() => {});
      server.close().closeAllConnections();
    },
  };
}
