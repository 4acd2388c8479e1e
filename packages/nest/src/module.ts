import type { DynamicModule, FactoryProvider, OnApplicationShutdown, OnModuleInit } from '@nestjs/common';
import type * as Core from '@nestjs/core';
import { ANYTHING, checkArgument, checkOptions, FUNCTION } from '@throughline/core/internal';
import { hookGateways, hookSocketAdapter } from './gateways';
import { hookHttpErrors, mountOnPlatform } from './http';
import { loadNest } from './load-nest';
import { hookMessages } from './messages';
import {
  checkSettings,
  type PlatformRequest,
  type Settings,
  type ThroughlineAsyncOptions,
  type ThroughlineOptions,
} from './options';
import { listProviderClasses } from './providers';
import { hookQueues } from './queues';
import { registerTrust } from './records';
import { hookSchedule } from './schedule';

const SETTINGS = Symbol('ThroughlineModule settings');

async function createModule(
  settingsProvider: Omit<FactoryProvider<Settings>, 'provide'>,
  imports?: DynamicModule['imports'],
): Promise<DynamicModule> {
  const nest = await loadNest();
  const { core } = nest;

  // Nest makes this as it makes the providers: before any `app.use()`, route, listener or timer.
  class ThroughlineRootModule implements OnModuleInit, OnApplicationShutdown {
    readonly onModuleInit: () => void;
    readonly onApplicationShutdown: () => void;

    constructor(
      settings: Settings,
      host: Core.HttpAdapterHost,
      modules: Core.ModulesContainer,
      config: Core.ApplicationConfig,
    ) {
      const classes = listProviderClasses(modules);
      const undo = [
        registerTrust(settings.trustMessages),
        ...hookHttpErrors(nest),
        ...hookSchedule(classes),
        ...hookQueues(classes),
        ...hookMessages(nest),
        ...hookGateways(nest, classes),
      ];
      mountOnPlatform(host, settings.http);
      this.onModuleInit = () => void undo.push(...hookSocketAdapter(nest, config));
      this.onApplicationShutdown = () => {
        for (const undoOne of undo.splice(0)) undoOne();
      };
    }
  }
  // What TypeScript emits for a decorated class, and Nest injects by.
  const dependencies = [SETTINGS, core.HttpAdapterHost, core.ModulesContainer, core.ApplicationConfig];
  Reflect.defineMetadata('design:paramtypes', dependencies, ThroughlineRootModule);
  return { module: ThroughlineRootModule, imports, providers: [{ provide: SETTINGS, ...settingsProvider }] };
}

/**
 * Gives a context to each request, cron run, queue job, microservice message and gateway event of a Nest application.
 * The defaults are those of `requestContext()`, and a job or a message sets no key.
 *
 * @example
 * ```ts
 * import { Controller, Get, Module } from '@nestjs/common';
 * import { NestFactory } from '@nestjs/core';
 * import { current } from 'throughline';
 * import { ThroughlineModule } from 'throughline/nest';
 *
 * @Controller('orders')
 * class OrdersController {
 *   @Get(':id')
 *   show() {
 *     return current()?.name;
 *   }
 * }
 *
 * @Module({ imports: [ThroughlineModule.forRoot({ skip: ['/health'] })], controllers: [OrdersController] })
 * class AppModule {}
 *
 * void NestFactory.create(AppModule, { logger: false }).then(async (app) => {
 *   await app.listen(0, '127.0.0.1');
 *   console.log(await (await fetch(`${await app.getUrl()}/orders/7`)).text()); // GET /orders/:id
 *   await app.close();
 * });
 * ```
 */
export class ThroughlineModule {
  constructor() {
    throw new TypeError(
      'ThroughlineModule was imported without being called. Fix: imports: [ThroughlineModule.forRoot()].',
    );
  }

  /** Import what this returns once, in the root module. */
  static forRoot<Req = PlatformRequest>(options?: ThroughlineOptions<Req>): Promise<DynamicModule> {
    const settings = checkSettings('ThroughlineModule.forRoot()', options);
    return createModule({ useFactory: () => settings });
  }

  /** As `forRoot()`, with options that `useFactory` makes from other providers. */
  static forRootAsync<Req = PlatformRequest>(options: ThroughlineAsyncOptions<Req>): Promise<DynamicModule> {
    const caller = 'ThroughlineModule.forRootAsync()';
    const { imports, inject, useFactory } = checkOptions(caller, options, {
      imports: ANYTHING,
      inject: ANYTHING,
      useFactory: ANYTHING,
    });
    checkArgument(caller, 'the option "useFactory"', useFactory, FUNCTION);
    return createModule(
      { inject, useFactory: async (...args: unknown[]) => checkSettings(caller, await useFactory!(...args)) },
      imports,
    );
  }
}
