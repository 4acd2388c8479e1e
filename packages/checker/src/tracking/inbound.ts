import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { isSafeId } from '@throughline/core/internal';
import { afterCallback } from '../clock';
import type { EnteredValue } from '../detectors/callbacks/enter-with';
import type { CheckerState } from '../state';
import type { CheckedStore, ContextRecord } from './context-record';
import { endRequest, startRequest } from './request';

/** What the requests on one connection have in common. */
export interface InboundConnection {
  /** The context in which its server was started, by a test for one. */
  readonly host: ContextRecord | undefined;
  readonly entered: Map<CheckedStore, EnteredValue>;
}

const CHANNEL = 'http.server.request.start';

function findIdHeader({ rawHeaders }: IncomingMessage): string | undefined {
  const id = rawHeaders.find((_, at) => at % 2 === 1 && rawHeaders[at - 1]!.toLowerCase() === 'x-request-id');
  return id !== undefined && isSafeId(id) ? id : undefined;
}

/** Each HTTP request is tracked from its arrival, whether or not any store gives it a context. */
export function watchInbound(state: CheckerState): () => void {
  const { shadow, requests } = state;
  const connections = new WeakMap<object, InboundConnection>();

  function onRequest(event: unknown): void {
    const { request: message, response } = event as { request: IncomingMessage; response: ServerResponse };
    // A later request on a connection can arrive in the context of the one before.
    if (!connections.has(message.socket))
      connections.set(message.socket, { host: shadow.getStore()?.context, entered: new Map() });
    const request = startRequest(requests, 'request', findIdHeader(message));
    request.name = message.method!;
    request.response = new WeakRef(response);
    request.connection = connections.get(message.socket);
    state.requestByMessage.set(message, request);
    const end = (): void => endRequest(requests, request, !response.headersSent);
    // Last, so that the application's own listeners still run within the request.
    response.once('close', () => state.outside(() => afterCallback(end)));
    shadow.enterWith({ inbound: request, left: request.connection!.host });
    state.changed(false);
  }

  subscribe(CHANNEL, onRequest);
  return () => unsubscribe(CHANNEL, onRequest);
}
