import { exchangeOf, nameRoute, type Exchange } from '@throughline/http/internal';
import type { Request } from 'express';
import {
  isMount,
  layersIn,
  layersOf,
  MOUNTED_APP,
  type HandleError,
  type HandleRequest,
  type Layer,
  type Next,
} from './layer';
import { routePattern, type Mount } from './route-pattern';

const HEALED = Symbol.for('throughline.healed.v1');

/** Heals at `next` too, since `app.param` callbacks and the final handler run after it and are no layers. */
function healedNext(exchange: Exchange, next: Next): Next {
  const mount = exchange.adapterState;
  return (error) => {
    exchange.adapterState = mount;
    if (error && error !== 'route' && error !== 'router') exchange.fail(error);
    return exchange.goesOn() ? next(error) : exchange.repair(next, undefined, [error]);
  };
}

/** Names the request by `route`, if there is one, under the mounts that it is inside. */
export function nameByRoute(exchange: Exchange, route: Layer['route'], req: Request): void {
  if (route === undefined) return;
  nameRoute(exchange.root, routePattern(route.path, exchange.adapterState as Mount | undefined, req));
}

function follow(layer: Layer, exchange: Exchange, req: Request): void {
  if (!isMount(layer)) return nameByRoute(exchange, layer.route, req);
  const parent = exchange.adapterState as Mount | undefined;
  exchange.adapterState = { parent, layer, baseUrl: req.baseUrl } satisfies Mount;
}

/** Express hides a mounted app, so one from another copy is first seen when a request has gone into it. */
function catchUp(exchange: Exchange, req: Request): void {
  if (healLayers(layersOf(req.app))) nameByRoute(exchange, req.route, req);
}

function healRequests(handleRequest: HandleRequest): HandleRequest {
  return function healed(req, res, next): void {
    const exchange = exchangeOf(req);
    if (exchange === undefined) return handleRequest.call(this, req, res, next);
    if (!exchange.checkpoint(this.handle)) return exchange.repair(healed, this, [req, res, next]);
    const onward = healedNext(exchange, next);
    follow(this, exchange, req);
    if (this.name === 'router' || this.name === 'app') healLayers(layersIn(this.handle));
    handleRequest.call(this, req, res, onward);
    if (this.name === MOUNTED_APP) catchUp(exchange, req);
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

/** Wraps the two methods through which these layers' copy of Express calls every middleware. Says if it is new. */
export function healLayers([layer]: readonly Layer[]): boolean {
  if (layer === undefined || HEALED in layer) return false;
  const prototype = Object.getPrototypeOf(layer) as Record<string | symbol, unknown>;
  const [onRequest, onError] =
    'handleRequest' in prototype ? ['handleRequest', 'handleError'] : ['handle_request', 'handle_error'];
  prototype[onRequest] = healRequests(prototype[onRequest] as HandleRequest);
  prototype[onError] = healErrors(prototype[onError] as HandleError);
  prototype[HEALED] = true;
  return true;
}
