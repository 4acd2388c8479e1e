import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { marks } from './mark';
import type { Owner } from './owner';

/** An HTTP request on its way to the code that gives it a context. */
export interface Inbound {
  /** Taken by the first context that starts in it. */
  response: WeakRef<ServerResponse> | undefined;
  /** The context in which its server was started, by a test for one. */
  readonly host: Owner | undefined;
}

const CHANNEL = 'http.server.request.start';
const hosts = new WeakMap<object, Owner | undefined>();
const responses = new WeakMap<object, WeakRef<ServerResponse>>();

export function responseTo(request: object): WeakRef<ServerResponse> | undefined {
  return responses.get(request);
}

function onRequest(message: unknown): void {
  const { request, response } = message as { request: IncomingMessage; response: ServerResponse };
  const reference = new WeakRef(response);
  responses.set(request, reference);
  // A later request on a connection can arrive in the context of the one before.
  if (!hosts.has(request.socket)) hosts.set(request.socket, marks.getStore()?.owner);
  const host = hosts.get(request.socket);
  marks.enterWith({ inbound: { response: reference, host }, left: host });
}

export function watchInbound(): () => void {
  subscribe(CHANNEL, onRequest);
  return () => unsubscribe(CHANNEL, onRequest);
}
