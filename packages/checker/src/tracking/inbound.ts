import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { CheckerState } from '../state';
import type { ContextRecord } from './context-record';

/** An HTTP request on its way to the code that gives it a context. */
export interface InboundRequest {
  readonly response: WeakRef<ServerResponse>;
  /** A context has started in it. */
  claimed: boolean;
  /** The context in which its server was started, by a test for one. */
  readonly host: ContextRecord | undefined;
}

const CHANNEL = 'http.server.request.start';

export function watchInbound({ shadow, inboundByMessage }: CheckerState): () => void {
  const hosts = new WeakMap<object, ContextRecord | undefined>();

  function onRequest(message: unknown): void {
    const { request, response } = message as { request: IncomingMessage; response: ServerResponse };
    // A later request on a connection can arrive in the context of the one before.
    if (!hosts.has(request.socket)) hosts.set(request.socket, shadow.getStore()?.context);
    const inbound = { response: new WeakRef(response), claimed: false, host: hosts.get(request.socket) };
    inboundByMessage.set(request, inbound);
    shadow.enterWith({ inbound, left: inbound.host });
  }

  subscribe(CHANNEL, onRequest);
  return () => unsubscribe(CHANNEL, onRequest);
}
