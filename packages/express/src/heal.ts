import { exchangeOf, nameRoute, type Exchange } from '@throughline/http/internal';
import type { Request } from 'express';
import { isMount, layersOf, type HandleError, type HandleRequest, type Layer, type Next } from './layer';
import { routePattern, type Mount } from './route-pattern';

const HEALED = Symbol.for('throughline.healed.v1');

/** Heals at `next` too, since `app.param` callbacks and the final handler run after it and are no layers. */
function healedNext(exchange: Exchange, next: Next): Next {
  const mount = exchange.adapterState;
  return (error) => {
    exchange.adapterState = mount;
    if (error && error !== 'route' && error !== 'router') exchange.fail(error);
    return exchange.strayed() ? exchange.repair(next, undefined, [error]) : next(error);
  };
}

function follow(layer: Layer, exchange: Exchange, req: Request): void {
  const mount = exchange.adapterState as Mount | undefined;
  if (layer.route !== undefined) nameRoute(exchange.root, routePattern(layer.route.path, mount, req));
  else if (isMount(layer))
    exchange.adapterState = { parent: mount, layer, baseUrl: req.baseUrl } satisfies Mount;
}

function healRequests(handleRequest: HandleRequest): HandleRequest {
  return function healed(req, res, next): void {
    const exchange = exchangeOf(req);
    if (exchange === undefined) return handleRequest.call(this, req, res, next);
    if (!exchange.checkpoint(this.handle)) return exchange.repair(healed, this, [req, res, next]);
    const onward = healedNext(exchange, next);
    follow(this, exchange, req);
    return handleRequest.call(this, req, res, onward);
  };
}

function healErrors(handleError: HandleError): HandleError {
  return function healed(error, req, res, next): void {
    const exchange = exchangeOf(req);
    if (exchange === undefined) return handleError.call(this, error, req, res, next);
    if (!exchange.checkpoint(this.handle)) return exchange.repair(healed, this, [error, req, res, next]);
    exchange.fail(error);
    return handleError.call(this, error, req, res, healedNext(exchange, next));
  };
}

/** Wraps the two methods through which this app's copy of Express calls every middleware. */
export function healLayers(app: Request['app'] | undefined): void {
  const [layer] = layersOf(app);
  if (layer === undefined || HEALED in layer) return;
  const prototype = Object.getPrototypeOf(layer) as Record<string | symbol, unknown>;
  const [onRequest, onError] =
    'handleRequest' in prototype ? ['handleRequest', 'handleError'] : ['handle_request', 'handle_error'];
  prototype[onRequest] = healRequests(prototype[onRequest] as HandleRequest);
  prototype[onError] = healErrors(prototype[onError] as HandleError);
  prototype[HEALED] = true;
}
