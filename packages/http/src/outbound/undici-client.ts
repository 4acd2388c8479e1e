// Calls through fetch and undici. Headers given to fetch would follow a redirect; these are added hop by hop.
import { isIP, type Socket } from 'node:net';
import { patch, reportMoved, VOUCHED_FIELD, type ClientSpan } from '@throughline/core/internal';
import { announceCall, isTimeout, type EndCall } from './call-end';
import { captureCaller, runAsCaller, type Caller } from './caller';
import type { Header } from './head-size';
import { addContextHeaders, pairUp, reportHeaderFault, startClientSpan } from './headers';
import type { ClientHooks } from './hooks';
import { findListing, registry, type Listing } from './registry';
import { hookPools } from './undici-pools';

interface Request {
  readonly origin: string | URL;
  readonly method: string;
  readonly path: string;
  readonly upgrade: string | null;
  /** Names and values in turn. Early releases of undici 6 keep the text of the lines. */
  headers: unknown[] | string | undefined;
  addHeader(name: string, value: unknown): void;
}

interface Message {
  readonly request: Request;
  readonly socket: Socket;
  readonly response: { readonly statusCode: number };
  readonly error: unknown;
}

interface UndiciCall {
  readonly caller: Caller;
  end?: EndCall;
  status?: number;
  /** The caller, and not the network, ended it. */
  gaveUp?: boolean;
}

type Method = (this: Request, ...args: unknown[]) => unknown;

const calls = new WeakMap<Request, UndiciCall>();

function findDestination({ origin, path }: Request, servername: unknown): URL | null {
  // A request to a proxy has the whole URL as its path.
  if (!path.startsWith('/')) return URL.parse(path);
  const url = URL.parse((typeof origin === 'string' ? origin.replace(/\/$/, '') : origin.origin) + path);
  // The DNS interceptor puts an address in place of the host, and keeps the host's name in `servername`.
  if (
    url &&
    typeof servername === 'string' &&
    isIP(url.hostname.replaceAll(/[[\]]/g, '')) &&
    !findListing(url)
  )
    url.hostname = servername;
  return url;
}

function readHeaders({ headers }: Request): Header[] {
  if (Array.isArray(headers)) return pairUp(headers);
  return Array.from(headers?.matchAll(/^(.+?): (.*)$/gm) ?? [], ([, name, value]) => [name!, value]);
}

function writeHeaders(request: Request, headers: readonly Header[], { idHeader }: Listing): void {
  if (Array.isArray(request.headers)) {
    request.headers.length = 0;
    for (const [name, value] of headers) request.headers.push(name, value);
  } else if (typeof request.headers === 'string') {
    request.headers = headers.map(([name, value]) => `${name}: ${String(value)}\r\n`).join('');
  } else {
    // The caller's headers cannot be seen: a second traceparent would break its trace, and its baggage may be a client's.
    reportMoved("undici's request.headers", 'its calls carry only the id');
    for (const [name, value] of headers) if (name === idHeader) request.addHeader(name, value);
    request.addHeader(VOUCHED_FIELD, '0');
  }
}

function addHeaders(request: Request, servername: unknown): ClientSpan | undefined {
  const url = registry.listings.size === 0 ? null : findDestination(request, servername);
  const listing = url && findListing(url);
  if (!listing) return undefined;
  const { method, path, upgrade } = request;
  const given = readHeaders(request);
  const span = upgrade ? undefined : startClientSpan(given, method, url);
  const otherBytes = `${method} ${path} HTTP/1.1\r\nhost: ${url.host}\r\n`.length;
  writeHeaders(request, addContextHeaders(given, listing, span?.ids, otherBytes), listing);
  return span;
}

/**
 * undici calls a request's methods from its connection, which runs in the context of whoever opened it. They lead to
 * interceptors, which start retries and redirects, so each is made to run in the caller's context.
 */
function bindToCaller(method: Method): Method {
  return function (...args) {
    const call = calls.get(this);
    if (call === undefined) return method.apply(this, args);
    // The one method that takes a function is given the function by which the caller aborts.
    const [abort] = args;
    if (typeof abort === 'function' && call.end !== undefined)
      args[0] = (reason: unknown): unknown => {
        call.gaveUp = true;
        return abort(reason);
      };
    return runAsCaller(call.caller, method, this, args);
  };
}

function patchRequestClass(prototype: Record<string, Method>): Array<() => void> {
  // A runtime that imitates undici may publish plain objects.
  if (!Object.hasOwn(prototype, 'addHeader')) return [];
  return Object.entries(Object.getOwnPropertyDescriptors(prototype))
    .filter(([name, { value }]) => name !== 'constructor' && typeof value === 'function')
    .map(([name]) => patch(prototype, name, bindToCaller));
}

/** Returns the function that unsubscribes. */
function subscribe(name: string, listener: (message: Message) => void): () => void {
  const events = process.getBuiltinModule('node:diagnostics_channel').channel(name);
  events.subscribe(listener as (message: unknown) => void);
  return () => events.unsubscribe(listener as (message: unknown) => void);
}

/** Ends each call that it is told to expect. After `stop()` it listens on until the last of those has ended. */
function watchEnds(): { readonly expect: (request: Request) => void; readonly stop: () => void } {
  const expected = new WeakSet<Request>();
  let open = 0;
  let stopped = false;
  const subscriptions = [
    subscribe('undici:request:headers', ({ request, response }) => {
      if (expected.has(request)) calls.get(request)!.status = response.statusCode;
    }),
    subscribe('undici:request:trailers', ({ request }) => finish(request, false)),
    subscribe('undici:request:error', ({ request, error }) => finish(request, true, error)),
  ];

  function unsubscribeIfDone(): void {
    if (stopped && open === 0) for (const unsubscribe of subscriptions) unsubscribe();
  }

  function finish(request: Request, failed: boolean, error?: unknown): void {
    if (!expected.delete(request)) return;
    const { end, status, gaveUp } = calls.get(request)!;
    end!({ status, failed, error, cancelled: failed && gaveUp && !isTimeout(error) });
    // Not at once: the channel is going through its listeners, and might skip another library's.
    if (--open === 0 && stopped) queueMicrotask(unsubscribeIfDone);
  }

  return {
    expect(request) {
      expected.add(request);
      open++;
    },
    stop() {
      stopped = true;
      unsubscribeIfDone();
    },
  };
}

export function hookUndici(): ClientHooks {
  const { channel } = process.getBuiltinModule('node:diagnostics_channel');
  const undo: Array<() => void> = [];
  const pools = hookPools(undo);
  const ends = watchEnds();
  undo.push(ends.stop);
  // A copy of undici is known by its Request class.
  const patchedCopies = new WeakSet<object>();
  const connectedCopies = new WeakSet<object>();

  function startCall({ request }: Message): void {
    try {
      const prototype = Object.getPrototypeOf(request) as Record<string, Method>;
      if (!patchedCopies.has(prototype)) {
        patchedCopies.add(prototype);
        undo.push(...patchRequestClass(prototype));
        pools.findLoadedCopies();
      }
      const { waited, servername } = pools.takeDispatch();
      if (request.method === 'CONNECT') return;
      const call: UndiciCall = { caller: captureCaller() };
      calls.set(request, call);
      const span = addHeaders(request, servername);
      // Not every release of undici says when an upgrade ends, so that is neither a span nor counted.
      if (!request.upgrade) call.end = announceCall(call.caller.scope, span, waited);
      if (call.end !== undefined) ends.expect(request);
    } catch (error) {
      reportHeaderFault(error);
    }
  }

  pools.findLoadedCopies();
  pools.findBusyCopies();
  undo.push(
    subscribe('undici:client:sendHeaders', ({ request, socket }) => {
      const prototype = Object.getPrototypeOf(request) as object;
      if (connectedCopies.has(prototype)) return;
      connectedCopies.add(prototype);
      pools.findCopyBySocket(socket);
    }),
  );

  // Our headers go on after every subscriber has run, since one may add a traceparent without looking for ours.
  let publishing = 0;
  undo.push(
    subscribe('undici:request:create', (message) => {
      if (publishing > 0) return;
      reportMoved("undici's use of publish()", 'a header that another library adds may be sent twice');
      startCall(message);
    }),
    patch(channel('undici:request:create'), 'publish', (publish) => {
      return function (this: unknown, message) {
        // publish() catches what its subscribers throw.
        publishing++;
        publish.call(this, message);
        publishing--;
        startCall(message as Message);
      };
    }),
  );
  return { onEmitter: pools.onEmitter, undo };
}
