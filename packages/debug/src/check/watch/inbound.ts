import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { marks } from './mark';

/** An HTTP request on its way to the code that gives it a context. */
export interface Inbound {
  /** Taken by the first context that starts in it. */
  response: WeakRef<ServerResponse> | undefined;
}

const CHANNEL = 'http.server.request.start';
const responses = new WeakMap<object, WeakRef<ServerResponse>>();

export function responseTo(request: object): WeakRef<ServerResponse> | undefined {
  return responses.get(request);
}

function onRequest(message: unknown): void {
  const { request, response } = message as { request: IncomingMessage; response: ServerResponse };
  const reference = new WeakRef(response);
  responses.set(request, reference);
  const { owner, left } = marks.getStore() ?? {};
  marks.enterWith({ inbound: { response: reference }, left: owner ?? left });
}

export function watchInbound(): () => void {
  subscribe(CHANNEL, onRequest);
  return () => unsubscribe(CHANNEL, onRequest);
}
