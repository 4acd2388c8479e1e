// @nestjs/microservices: a scope for each message and event, on any transport.
import { EventEmitter } from 'node:events';
import { bind } from '@throughline/core/internal';
import { recordBeforeFilters, runHandler } from './handlers';
import type { Nest } from './load-nest';
import { patchPrivate, patchShared, type Method, type Undo } from './patches';
import { findRecord } from './records';

interface Server {
  getHandlers(): Map<unknown, Method>;
}

/** Nest 12 gives a message's headers as metadata. */
interface MessageContext {
  getMetadata?(): unknown;
}

interface GrpcCall extends EventEmitter {
  readonly metadata: { getMap(): unknown };
}

function isGrpcCall(value: unknown): value is GrpcCall {
  return value instanceof EventEmitter && typeof (value as Partial<GrpcCall>).metadata?.getMap === 'function';
}

const GRPC_PATTERN = /^\{"service":"(.+)","rpc":"(.+)","streaming":.*/;

const scopedHandlers = new WeakSet<Method>();

function scopeHandlers(rxjs: Nest['rxjs'], server: Server): void {
  const handlers = server.getHandlers();
  for (const [pattern, handler] of handlers) {
    if (scopedHandlers.has(handler)) continue;
    const name = `message ${String(pattern).replace(GRPC_PATTERN, '$1/$2')}`;
    // A proxy, because Nest keeps properties on a handler, such as the next one for the same event.
    const scoped = new Proxy(handler, {
      apply(_handler, self, args: [data: unknown, context?: MessageContext]) {
        const [data, context] = args;
        const call = (args as unknown[]).find(isGrpcCall);
        const from = findRecord(data, call?.metadata.getMap() ?? context?.getMetadata?.());
        return runHandler(rxjs, name, from, () => {
          // The rest of a gRPC stream arrives in the context of its connection.
          if (call !== undefined) call.emit = bind(call.emit);
          return handler.apply(self, args);
        });
      },
    });
    scopedHandlers.add(scoped);
    handlers.set(pattern, scoped);
  }
}

export function hookMessages({ rxjs, prototypes }: Nest): Undo[] {
  if (prototypes.Server === undefined) return [];
  const undo = patchPrivate(
    prototypes.ListenersController,
    'ListenersController.registerPatternHandlers',
    'messages on some transports have no context',
    (register) =>
      function (controller: unknown, server: Server, ...rest: unknown[]) {
        register.call(this, controller, server, ...rest);
        scopeHandlers(rxjs, server);
      },
  );
  // The public way misses transports that look up handlers by themselves.
  if (undo.length === 0)
    undo.push(
      patchShared(prototypes.Server, 'getHandlerByPattern', (getHandler) => {
        return function (this: Server, ...args: unknown[]) {
          scopeHandlers(rxjs, this);
          return getHandler.apply(this, args);
        };
      }),
    );
  return [
    ...undo,
    ...patchPrivate(
      prototypes.RpcProxy,
      'RpcProxy.create',
      "a message's exception is not recorded",
      (create) => recordBeforeFilters(rxjs, create),
    ),
  ];
}
