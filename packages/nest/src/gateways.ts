// @nestjs/websockets: a scope for each event of a gateway, on any adapter. A client's data never sets its id or keys.
import type { WsMessageHandler } from '@nestjs/common';
import type { ApplicationConfig } from '@nestjs/core';
import { run } from '@throughline/core/internal';
import { recordBeforeFilters, runHandler } from './handlers';
import type { Nest } from './load-nest';
import { patchPrivate, patchShared, type Undo } from './patches';
import type { ProviderClasses } from './providers';

/** The metadata that `@WebSocketGateway()` sets. */
const IS_GATEWAY = 'websockets:is_gateway';

function scopeLifecycleMethod({ name: gateway, prototype }: Function, name: string): Undo[] {
  const method: unknown = prototype[name];
  if (typeof method !== 'function') return [];
  const options = { name: `${gateway}.${name}`, from: undefined };
  const undo = patchShared(prototype as object, name, (original) => {
    return function (...args: unknown[]) {
      return run(options, () => original.apply(this, args));
    };
  });
  // Nest finds a method's filters in its metadata.
  for (const key of Reflect.getMetadataKeys(method))
    Reflect.defineMetadata(key, Reflect.getMetadata(key, method), prototype[name] as object);
  return [undo];
}

export function hookGateways({ rxjs, prototypes }: Nest, classes: ProviderClasses): Undo[] {
  if (prototypes.WsException === undefined) return [];
  const gateways = classes.filter(({ metatype }) => Reflect.hasMetadata(IS_GATEWAY, metatype));
  return [
    ...gateways.flatMap(({ metatype }) =>
      ['handleConnection', 'handleDisconnect'].flatMap((name) => scopeLifecycleMethod(metatype, name)),
    ),
    ...patchPrivate(
      prototypes.WsProxy,
      'WsProxy.create',
      "a gateway event's exception is not recorded",
      (create) => recordBeforeFilters(rxjs, create),
    ),
  ];
}

function scopeEvent(rxjs: Nest['rxjs'], handler: WsMessageHandler<unknown>): WsMessageHandler<unknown> {
  const { message, callback } = handler;
  const name = `event ${typeof message === 'string' ? message : JSON.stringify(message)}`;
  return {
    ...handler,
    callback: (...args: unknown[]) => runHandler(rxjs, name, undefined, () => callback(...args)),
  };
}

/** Call it once the application has chosen its adapter. Nest gives that the handlers for each new client. */
export function hookSocketAdapter({ rxjs }: Nest, config: ApplicationConfig): Undo[] {
  const adapter = config.getIoAdapter();
  if (!adapter) return [];
  return [
    patchShared(adapter, 'bindMessageHandlers', (bindHandlers) => {
      return function (client: unknown, handlers: Array<WsMessageHandler<unknown>>, ...rest: unknown[]) {
        return bindHandlers.call(
          this,
          client,
          handlers.map((handler) => scopeEvent(rxjs, handler)),
          ...rest,
        );
      };
    }),
  ];
}
