import type { ServerResponse } from 'node:http';
import type { ArgumentsHost } from '@nestjs/common';
import type { HttpAdapterHost } from '@nestjs/core';
import { patch } from '@throughline/core/internal';
import { requestContext as expressContext } from '@throughline/express';
import { requestContext as fastifyContext } from '@throughline/fastify';
import { getExchange, type NodeRequest } from '@throughline/http/internal';
import type { Nest } from './load-nest';
import type { Settings } from './options';
import { patchPrivate, patchShared, type Method, type Undo } from './patches';

function mount(platform: HttpAdapterHost['httpAdapter'] | undefined, options: Settings['http']): void {
  if (!platform) return;
  if (platform.getType() === 'fastify') platform.getInstance().register(fastifyContext, options);
  else platform.use(expressContext(options as Parameters<typeof expressContext>[0]));
}

/** Mounts the adapter of the platform under Nest, as soon as there is a platform. */
export function mountOnPlatform(host: HttpAdapterHost, options: Settings['http']): void {
  mount(host.httpAdapter, options);
  // A testing module gets its platform later, and early releases of Nest 11 have no event for that.
  const prototype = Object.getPrototypeOf(host) as HttpAdapterHost;
  Object.defineProperty(host, 'httpAdapter', {
    configurable: true,
    get: () => Reflect.get(prototype, 'httpAdapter', host),
    set(platform: HttpAdapterHost['httpAdapter']) {
      Reflect.set(prototype, 'httpAdapter', platform, host);
      mount(platform, options);
    },
  });
}

/** Gives the request its exception, and takes it back if a filter answers with a status below 500. */
function recordException(exception: unknown, host: ArgumentsHost): void {
  if (host.getType() !== 'http') return;
  const [req, res] = host.getArgs<Array<{ raw?: object } | undefined>>().map((given) => given?.raw ?? given);
  const exchange = req && getExchange(req as NodeRequest);
  const root = exchange?.root;
  if (root === undefined) return;
  exchange!.fail(exception);
  // Only the status says whether it was expected: a filter may turn any error into a 404, and may do so later.
  const response = res as ServerResponse;
  const undo = patch(response, 'writeHead', (writeHead: Method) => {
    return function (this: ServerResponse, ...args: unknown[]) {
      undo();
      if (Number(args[0]) < 500 && !root.failure?.recorded) root.failure = undefined;
      return writeHead.apply(this, args) as ServerResponse;
    };
  });
}

function recordFirst(handle: Method): Method {
  return function (exception: unknown, host: ArgumentsHost) {
    recordException(exception, host);
    return handle.call(this, exception, host);
  };
}

/** Every exception passes here before any filter. A global filter or interceptor of ours would miss some. */
export function hookHttpErrors({ core, prototypes }: Nest): Undo[] {
  const undo = patchPrivate(
    prototypes.ExceptionsHandler,
    'ExceptionsHandler.next',
    'an exception that your own filter catches is not recorded',
    recordFirst,
  );
  return undo.length > 0 ? undo : [patchShared(core.BaseExceptionFilter.prototype, 'catch', recordFirst)];
}
