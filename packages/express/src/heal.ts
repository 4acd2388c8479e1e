// Express calls every middleware through two methods of its layers. Wrapping those starts each in its own request.
import { patch, reportMoved } from '@throughline/core/internal';
import { getExchange, type Exchange } from '@throughline/http/internal';
import type { Application, Request } from 'express';
import {
  findLayers,
  layerName,
  MOUNTED_APP,
  type HandleError,
  type HandleRequest,
  type Layer,
  type Next,
  type Route,
} from './layer';
import { followMount, nameByRoute } from './route-pattern';

const HEALED = Symbol.for('throughline.healed.v2');
/** In Express 5, then in Express 4. */
const LAYER_METHODS = [
  ['handleRequest', 'handleError'],
  ['handle_request', 'handle_error'],
] as const;

type HealedNext = Next & { original?: Next };

const healedApps = new WeakMap<Application, boolean>();

/** Heals at `next` too, since `app.param` callbacks and the final handler run after it and are no layers. */
function healNext(exchange: Exchange, req: Request, next: Next): Next {
  const known = req.next as HealedNext | undefined;
  if (known?.original === next) return known;
  const mount = exchange.adapterState;
  const healed: HealedNext = (error) => {
    exchange.adapterState = mount;
    if (error && error !== 'route' && error !== 'router') exchange.fail(error);
    return exchange.tryAdoptActiveScope() ? next(error) : exchange.repair(next, undefined, [error]);
  };
  // A router gives all its middleware one `next`, which is also `req.next`.
  if (known === next) {
    healed.original = next;
    req.next = healed;
  }
  return healed;
}

/** Express hides a mounted app, so one from another copy of Express is first seen when a request has gone into it. */
function healMountedApp(exchange: Exchange, req: Request): void {
  const [layer] = findLayers(req.app);
  if (layer !== undefined && !(HEALED in layer) && healLayer(layer)) nameByRoute(exchange, req.route, req);
}

function healRequests(handleRequest: HandleRequest): HandleRequest {
  return function healed(req, res, next): void {
    const exchange = getExchange(req);
    if (exchange === undefined) return handleRequest.call(this, req, res, next);
    if (!exchange.checkpoint(this.handle)) return exchange.repair(healed, this, [req, res, next]);
    const onward = healNext(exchange, req, next);
    if (this.route === undefined) followMount(exchange, this, req);
    else nameByRoute(exchange, this.route, req);
    const name = layerName(this);
    if (name === 'router' || name === 'app') healLayer(findLayers(this.handle)[0]);
    handleRequest.call(this, req, res, onward);
    if (name === MOUNTED_APP) healMountedApp(exchange, req);
  };
}

function healErrors(handleError: HandleError): HandleError {
  return function healed(error, req, res, next): void {
    const exchange = getExchange(req);
    if (exchange === undefined) return handleError.call(this, error, req, res, next);
    if (!exchange.checkpoint(this.handle)) return exchange.repair(healed, this, [error, req, res, next]);
    exchange.fail(error);
    return handleError.call(this, error, req, res, healNext(exchange, req, next));
  };
}

/** Heals every layer of the copy of Express that made this one. Returns whether they are healed. */
function healLayer(layer: Layer | undefined): boolean {
  if (layer === undefined) return false;
  if (HEALED in layer) return true;
  const prototype = Object.getPrototypeOf(layer);
  const methods = LAYER_METHODS.find((names) => names.every((name) => typeof prototype[name] === 'function'));
  if (methods === undefined) return false;
  patch(prototype, methods[0], healRequests);
  patch(prototype, methods[1], healErrors);
  prototype[HEALED] = true;
  return true;
}

/** Checks each app once. */
function healApp(app: Application): boolean {
  let isHealed = healedApps.get(app);
  if (isHealed === undefined) healedApps.set(app, (isHealed = healLayer(findLayers(app)[0])));
  if (!isHealed) {
    reportMoved(
      "Express's router",
      'a middleware that loses the context may not be healed, and a mount may be named "/*"',
    );
  }
  return isHealed;
}

/** Names the request when Express sets the public `req.route`. That also leads to the layers of a bare router. */
function watchRoute(exchange: Exchange, req: Request): void {
  let route = req.route as Route | undefined;
  Object.defineProperty(req, 'route', {
    configurable: true,
    enumerable: true,
    get: () => route,
    set(matched: Route | undefined): void {
      route = matched;
      healLayer(matched?.stack?.[0]);
      nameByRoute(exchange, matched, req);
    },
  });
}

/** From here on, the request is healed and named as it goes through Express. */
export function followRequest(exchange: Exchange, req: Request): void {
  // A router that a server calls directly has no app.
  const app = req.app as Application | undefined;
  if (app === undefined || !healApp(app)) watchRoute(exchange, req);
  followMount(exchange, undefined, req);
  // There is a route only where our middleware stands inside one.
  nameByRoute(exchange, req.route, req);
}
