// undici starts a call that waited in a full pool, or that it retries, from the code of some other call.
// Such a call must have its own caller's headers, or none.
import { AsyncResource } from 'node:async_hooks';
import type { Socket } from 'node:net';
import { detach } from '@throughline/core/internal';
import { wrap } from './wrap';

const detached = new WeakSet<object>();

function hidden(owner: object, description: string): object | undefined {
  const symbol = Object.getOwnPropertySymbols(owner).find((own) => own.description === description);
  return symbol && (Reflect.get(owner, symbol) as object | undefined);
}

function detachEvents(emitter: object): void {
  if (detached.has(emitter)) return;
  detached.add(emitter);
  wrap(emitter, 'emit', (_, args, proceed) => detach(() => proceed(args)));
}

/** The handler of `request()`, `stream()` or `pipeline()` remembers its caller. That of `fetch` does not. */
export function callerOf(request: object): AsyncResource | undefined {
  let link = hidden(request, 'handler');
  while (link && !(link instanceof AsyncResource)) link = (link as { handler?: object }).handler;
  return link;
}

/** A pool goes on at a client's `drain`, which may come as another request reads its body or gives up. */
export function detachPools(socket: Socket): void {
  const client = hidden(socket, 'client');
  if (client) detachEvents(Object.getPrototypeOf(client) as object);
}

/** Retries and redirects start from a socket's events, which run in the request that opened it. */
export function detachSocket(socket: Socket): void {
  if (!detached.has(socket)) detachPools(socket);
  detachEvents(socket);
}
