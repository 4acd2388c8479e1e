// @nestjs/microservices: a scope for each message and event, on any transport.
import { recordBeforeFilters, runHandler } from './handlers';
import { loadPrototype, patchPrivate, patchShared, type Method, type Undo } from './patches';
import { findRecord } from './records';

interface Server {
  getHandlers(): Map<unknown, Method>;
}

/** Nest 12 gives a message's headers as metadata. gRPC's context is the metadata itself. */
interface MessageContext {
  getMetadata?(): unknown;
  getMap?(): unknown;
}

const scopedHandlers = new WeakSet<Method>();

function scopeHandlers(server: Server): void {
  const handlers = server.getHandlers();
  for (const [pattern, handler] of handlers) {
    if (scopedHandlers.has(handler)) continue;
    const name = `message ${String(pattern)}`;
    // A proxy, because Nest keeps properties on a handler, such as the next one for the same event.
    const scoped = new Proxy(handler, {
      apply(_handler, self, args: [data: unknown, context?: MessageContext]) {
        const [data, context] = args;
        const from = findRecord(data, context?.getMetadata?.() ?? context?.getMap?.());
        return runHandler(name, from, () => handler.apply(self, args));
      },
    });
    scopedHandlers.add(scoped);
    handlers.set(pattern, scoped);
  }
}

function scopeAtRegistration(register: Method): Method {
  return function (controller: unknown, server: Server, ...rest: unknown[]) {
    register.call(this, controller, server, ...rest);
    scopeHandlers(server);
  };
}

/** The public way. It misses transports that look up handlers by themselves. */
function scopeAtLookup(getHandlerByPattern: Method): Method {
  return function (this: Server, ...args: unknown[]) {
    scopeHandlers(this);
    return getHandlerByPattern.apply(this, args);
  };
}

export function hookMessages(): Undo[] {
  const server = loadPrototype(() => require('@nestjs/microservices').Server);
  if (server === undefined) return [];
  const scopes = patchPrivate(
    loadPrototype(() => require('@nestjs/microservices/listeners-controller.js').ListenersController),
    'ListenersController.registerPatternHandlers',
    'messages on some transports have no context',
    scopeAtRegistration,
  );
  const errors = patchPrivate(
    loadPrototype(() => require('@nestjs/microservices/context/rpc-proxy.js').RpcProxy),
    'RpcProxy.create',
    "a message's exception is not recorded",
    recordBeforeFilters,
  );
  return [
    ...(scopes.length > 0 ? scopes : [patchShared(server, 'getHandlerByPattern', scopeAtLookup)]),
    ...errors,
  ];
}
