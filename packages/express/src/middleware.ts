import { createPolicy, serve, type RequestContextOptions as Options } from '@throughline/http/internal';
import type { Request, RequestHandler } from 'express';
import { healLayers, nameByRoute } from './heal';
import { layersOf } from './layer';
import { mountOnEntry } from './route-pattern';
import { steadyShapes } from './shapes';

export type RequestContextOptions = Options<Request>;

/** Gives each request its context, and keeps every later middleware in it. Mount it first. */
export function requestContext(options?: RequestContextOptions): RequestHandler {
  if (options !== undefined && 'socket' in Object(options)) {
    throw new TypeError('requestContext was mounted without being called. Fix: app.use(requestContext()).');
  }
  const policy = createPolicy('requestContext()', options);
  let healedApp: Request['app'] | undefined;

  return function throughline(req, res, next) {
    steadyShapes(req, res);
    const { app } = req;
    if (app !== healedApp) healLayers(layersOf((healedApp = app)));
    serve(policy, { request: req, req, res }, (exchange) => {
      exchange.adapterState ??= mountOnEntry(req);
      // There is a route only where this middleware stands inside one.
      nameByRoute(exchange, req.route, req);
      next();
    });
  };
}
