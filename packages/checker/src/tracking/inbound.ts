import type { IncomingMessage, ServerResponse } from 'node:http';
import { isSafeId } from '@throughline/core/internal';
import { hookServers } from '@throughline/http/internal';
import { afterCallback } from '../clock';
import type { EnteredValue } from '../detectors/callbacks/enter-with';
import type { CheckerState } from '../state';
import type { CheckedStore, ContextRecord } from './context-record';
import { endRequest, startRequest } from './request';

/** What the requests on one connection have in common. */
export interface InboundConnection {
  /** The context in which its server was started, such as a test's. */
  readonly host: ContextRecord | undefined;
  readonly entered: Map<CheckedStore, EnteredValue>;
}

/** Each HTTP request is tracked from its arrival, whether or not any store gives it a context. */
export function watchInbound(state: CheckerState): () => void {
  const { shadow, requests } = state;
  const connections = new WeakMap<object, InboundConnection>();

  function onRequest(message: IncomingMessage, response: ServerResponse): void {
    const socket = message.socket ?? message;
    const id = message.headers['x-request-id'];
    // A later request on a connection can arrive in the context of the one before.
    if (!connections.has(socket))
      connections.set(socket, { host: shadow.getStore()?.context, entered: new Map() });
    const request = startRequest(
      requests,
      'request',
      typeof id === 'string' && isSafeId(id) ? id : undefined,
    );
    request.name = message.method!;
    request.response = new WeakRef(response);
    request.connection = connections.get(socket);
    state.requestByMessage.set(message, request);
    const end = (): void => endRequest(requests, request, !response.headersSent);
    // Last, so that the application's own listeners still run within the request.
    response.once('close', () => state.outside(() => afterCallback(end)));
    // Not run(): the later events of the body belong to the request too.
    shadow.enterWith({ inbound: request, left: request.connection!.host });
    state.changed(false);
  }

  return hookServers({
    request(message, response, proceed) {
      // HTTP/2's objects have the same members, as far as they are used here.
      if (!state.requestByMessage.has(message))
        onRequest(message as IncomingMessage, response as ServerResponse);
      return proceed();
    },
  });
}
