import type { AsyncLocalStorage } from 'node:async_hooks';
import type { EventEmitter } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { isSafeId, newId, extractPath } from '@throughline/core/internal';
import { getExchange, hookServers } from '@throughline/http/internal';
import { withHooksMuted } from '@throughline/probe';
import type { Recorder } from './recorder';
import type { Recording, Subject } from './recording';

type Emit = EventEmitter['emit'];

/** A request as its server saw it, with or without our middleware. */
export interface ServedRequest {
  readonly recording: Recording | undefined;
  /** Our middleware made a context for it, whose id, name and end count instead. */
  adopted: boolean;
}

function describeRequest({ method, url, headers }: IncomingMessage): Subject {
  const sent = headers['x-request-id'];
  return { id: isSafeId(sent) ? sent : withHooksMuted(newId), name: method!, path: extractPath(url!) };
}

/** Express leaves the route that matched on the request. */
function routeName(req: IncomingMessage, { name, path }: Subject): string {
  const { baseUrl = '', route } = req as { baseUrl?: string; route?: { path?: unknown } };
  if (typeof route?.path !== 'string') return `${name} ${path}`;
  return `${name} ${baseUrl}${baseUrl !== '' && route.path === '/' ? '' : route.path}`;
}

/**
 * Gives each request of every HTTP server a recording, in a store that the program cannot see.
 * Returns the way from a `req` to what was made for it.
 */
export function followServers(
  recorder: Recorder,
  store: AsyncLocalStorage<ServedRequest>,
  open: (subject: Subject, connection: object) => Recording | undefined,
  onListening: () => void,
): WeakMap<object, ServedRequest> {
  const byRequest = new WeakMap<object, ServedRequest>();

  function runIn(served: ServedRequest, emit: () => boolean): boolean {
    if (served.recording !== undefined) recorder.resume(served.recording);
    return store.run(served, emit);
  }

  function close({ recording, adopted }: ServedRequest, req: IncomingMessage, res: ServerResponse): void {
    if (recording === undefined || adopted) return;
    // Our middleware saw it and made no context, so its `skip` option holds.
    if (getExchange(req) !== undefined) return recorder.discard(recording);
    recording.subject = { ...recording.subject, name: routeName(req, recording.subject) };
    recorder.end(recording, {
      status: res.headersSent ? res.statusCode : null,
      outcome: res.writableEnded && !req.socket?.errored ? 'completed' : 'aborted',
    });
  }

  function follow(req: IncomingMessage, res: ServerResponse): ServedRequest {
    const served: ServedRequest = { recording: open(describeRequest(req), req.socket), adopted: false };
    byRequest.set(req, served);
    for (const emitter of [req, res] as EventEmitter[]) {
      const { emit } = emitter;
      const value: Emit = (...args) => {
        const hadListeners = runIn(served, () => Reflect.apply(emit, emitter, args));
        if (emitter === res && args[0] === 'close') close(served, req, res);
        return hadListeners;
      };
      Object.defineProperty(emitter, 'emit', { value, writable: true, configurable: true });
    }
    return served;
  }

  hookServers({
    // A request of node:http2 has the members that are used here.
    request: (req, res, proceed) =>
      runIn(byRequest.get(req) ?? follow(req as IncomingMessage, res as ServerResponse), proceed),
    listening: onListening,
  });
  return byRequest;
}
