// Calls through fetch and undici. Headers given to fetch would follow a redirect; these are added hop by hop.
import type { Socket } from 'node:net';
import type { ClientSpan, Outcome } from '@throughline/core/internal';
import { amend, inPairs, orNothing } from './headers';
import { listingFor } from './listings';
import { callerOf, detachPools, detachSocket } from './undici-waiting';
import { wrap } from './wrap';

interface Request {
  readonly origin: string | URL;
  readonly method: string;
  readonly path: string;
  readonly upgrade: string | null;
  readonly headers: unknown[];
}

interface Message {
  readonly request: Request;
  readonly socket: Socket;
  readonly response: { readonly statusCode: number };
  readonly error: unknown;
}

const calls = new WeakMap<Request, { readonly end: ClientSpan['end']; status?: number }>();

function addHeaders(request: Request): void {
  const { origin, method, path, upgrade } = request;
  if (method === 'CONNECT') return;
  const url = URL.parse(
    path.startsWith('/')
      ? (typeof origin === 'string' ? origin.replace(/\/$/, '') : origin.origin) + path
      : path,
  );
  const listing = url && listingFor(url);
  if (!listing) return;
  if (!Array.isArray(request.headers)) throw new TypeError('It needs undici 6 or later.');
  // undici does not tell when an upgrade ends, so that gets no span.
  const { headers, end } = amend(inPairs(request.headers), listing, upgrade ? undefined : { method, url });
  request.headers.length = 0;
  for (const header of headers) request.headers.push(...header);
  calls.set(request, { end });
}

function addCallersHeaders(request: Request): void {
  const caller = callerOf(request);
  if (caller === undefined) addHeaders(request);
  else caller.runInAsyncScope(addHeaders, undefined, request);
}

function end(request: Request, outcome: Outcome): void {
  const call = calls.get(request);
  call?.end?.({ ...outcome, status: call.status });
}

const LISTENERS: Readonly<Record<string, (message: Message) => void>> = {
  // undici publishes only on a channel that has a subscriber.
  'undici:request:create': () => {},
  'undici:client:connected': ({ socket }) => detachPools(socket),
  'undici:client:sendHeaders': ({ request, socket }) => {
    if (calls.has(request)) detachSocket(socket);
  },
  'undici:request:headers': ({ request, response }) => {
    const call = calls.get(request);
    if (call !== undefined) call.status = response.statusCode;
  },
  'undici:request:trailers': ({ request }) => end(request, { failed: false }),
  'undici:request:error': ({ request, error }) => end(request, { failed: true, error }),
};

export function hookUndici(): Array<() => void> {
  const { channel } = process.getBuiltinModule('node:diagnostics_channel');
  const unsubscribe = Object.entries(LISTENERS).map(([name, listener]) => {
    const events = channel(name);
    events.subscribe(listener as (message: unknown) => void);
    return () => events.unsubscribe(listener as (message: unknown) => void);
  });
  // After every subscriber, whenever it subscribed: one of them may add a traceparent without looking for ours.
  const unwrap = wrap<unknown, [Message]>(channel('undici:request:create'), 'publish', (_, args, proceed) => {
    proceed(args);
    orNothing(() => addCallersHeaders(args[0].request));
  });
  return [unwrap, ...unsubscribe];
}
