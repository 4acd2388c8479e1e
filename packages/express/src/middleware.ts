import { createPolicy, serve, type RequestContextOptions as Options } from '@throughline/http/internal';
import type { Request, RequestHandler, Response } from 'express';
import { followRequest } from './heal';
import { steadyShapes } from './shapes';

export type RequestContextOptions = Options<Request>;

function setHeader(this: { res: Response }, header: string, id: string): void {
  this.res.setHeader(header, id);
}

/**
 * Gives each request its context, and keeps every later middleware in it. Mount it first. By default the id is the
 * sender's `x-request-id` or a new UUID, the response carries it, baggage sets no key, no request is skipped, and there
 * is no deadline.
 *
 * @example
 * ```ts
 * import express from 'express';
 * import { current } from 'throughline';
 * import { requestContext } from 'throughline/express';
 *
 * const app = express();
 * app.use(requestContext({ skip: ['/health'] }));
 * app.get('/orders/:id', (_req, res) => void res.send(current()?.name));
 * ```
 */
export function requestContext(options?: RequestContextOptions): RequestHandler {
  const policy = createPolicy('requestContext()', options);

  return function throughline(req, res, next) {
    if (typeof res.hasHeader !== 'function') {
      throw new TypeError(
        "The middleware of throughline/express takes Express's req and res.\n" +
          "Fix: for Fastify, register the plugin from 'throughline/fastify'. For Koa, use throughline/register.",
      );
    }
    steadyShapes(req, res);
    // Once one header is set, a second changes nothing about `writeHead`, and costs less than waiting for it.
    const echo = res.hasHeader('x-powered-by') ? setHeader : undefined;
    serve(policy, { request: req, req, res, echo }, (exchange) => {
      followRequest(exchange, req);
      next();
    });
  };
}
