// Calls through node:http and node:https, and so through axios, got and the like. Each redirect is a new request.
import type { AsyncResource } from 'node:async_hooks';
import { errorMonitor } from 'node:events';
import type { ClientRequest, IncomingMessage, RequestOptions } from 'node:http';
import { enter, snapshot, storage, type Outcome, type Scope } from '@throughline/core/internal';
import { amend, inPairs, orNothing, type Header } from './headers';
import { listingFor } from './listings';
import { wrap } from './wrap';

type Request = ClientRequest & { readonly socketPath?: string; readonly res: IncomingMessage | null };
/** Node keeps headers as pairs by name, or takes the caller's array: of pairs, or of names and values in turn. */
type StoredHeaders = Record<string, Header> | readonly unknown[] | null;

/** What is known when a request is made. Its head is written later, perhaps from another request's callback. */
interface Birth {
  readonly port: RequestOptions['port'];
  readonly scope: Scope | undefined;
  readonly stores: AsyncResource;
}

function pairsOf(stored: StoredHeaders): readonly Header[] {
  if (!Array.isArray(stored)) return Object.values((stored ?? {}) as Record<string, Header>);
  return Array.isArray(stored[0]) ? (stored as Header[]) : inPairs(stored);
}

/** Where the request really goes, if that can be told. The Host header is the caller's to set, so it proves nothing. */
function urlOf(req: Request, headers: readonly Header[], port: Birth['port']): URL | null {
  if (req.socketPath || req.method === 'CONNECT') return null;
  const { protocol, path } = req;
  const hostHeader = String(headers.find(([name]) => name.toLowerCase() === 'host')?.[1]);
  if (!path.startsWith('/')) {
    // A request to a proxy names its destination twice.
    const url = URL.parse(path);
    return url && URL.parse(`${url.protocol}//${hostHeader}`)?.host === url.host ? url : null;
  }
  const host = req.host.includes(':') && !req.host.startsWith('[') ? `[${req.host}]` : req.host;
  if (port) return URL.parse(`${protocol}//${host}:${port}${path}`);
  const hostIsNodes = hostHeader === host || hostHeader.startsWith(`${host}:`);
  return hostIsNodes ? URL.parse(`${protocol}//${hostHeader}${path}`) : null;
}

// A listener for "response" or "error" would change what Node does when the caller has none.
function watch(req: Request, end: (outcome: Outcome) => void): void {
  req.once(errorMonitor, (error: unknown) => end({ status: req.res?.statusCode, failed: true, error }));
  req.once('close', () => end({ status: req.res?.statusCode, aborted: !req.res?.complete, failed: false }));
}

function withOurHeaders(req: Request, stored: StoredHeaders, birth: Birth | undefined): Header[] | undefined {
  const given = pairsOf(stored);
  const url = urlOf(req, given, birth?.port);
  const listing = url && listingFor(url);
  if (!listing) return undefined;
  const args = [given, listing, { method: req.method, url }] as const;
  const { headers, end } = birth ? enter(birth.scope, birth.stores, amend, undefined, args) : amend(...args);
  if (end !== undefined) watch(req, end);
  return headers;
}

export function hookNodeClient(): Array<() => void> {
  const { Agent, ClientRequest } = process.getBuiltinModule('node:http');
  const births = new WeakMap<Request, Birth>();
  return [
    wrap<unknown, [Request, RequestOptions | undefined]>(
      Agent.prototype,
      'addRequest',
      (_, args, proceed) => {
        const [req, options] = args;
        if (!births.has(req))
          births.set(req, { port: options?.port, scope: storage.getStore(), stores: snapshot() });
        return proceed(args);
      },
    ),
    // Ours go to the wire alone, not through setHeader(): a client may copy getHeaders() to the next hop.
    wrap<Request, [string, StoredHeaders]>(
      ClientRequest.prototype,
      '_storeHeader',
      (req, [line, stored], proceed) => {
        const birth = births.get(req);
        births.delete(req);
        return proceed([line, orNothing(() => withOurHeaders(req, stored, birth)) ?? stored]);
      },
    ),
  ];
}
