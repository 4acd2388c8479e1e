import { enter, startScope, storage } from '@throughline/core/internal';
import { echoOnResponse } from './echo';
import { watchForEnd } from './ending';
import { bindEvents, getExchange } from './events';
import { Exchange } from './exchange';
import type { NodeRequest, NodeResponse } from './node-types';
import type { Policy, RequestOrigin } from './policy';
import { nameRoute } from './route';

/** A request as its framework sees it. */
export interface IncomingRequest<Req> {
  /** What the user's options are given. */
  readonly request: Req;
  readonly req: NodeRequest;
  readonly res: NodeResponse;
  /** The route pattern, if it is known this early. */
  readonly route?: string;
  /** The framework is about to start its own server span. */
  readonly spanFollows?: boolean;
  /** The framework's own way to send the id back, if it has a better one than `echoOnResponse`. */
  echo?(header: string, id: string): void;
}

class NodeOrigin implements RequestOrigin {
  readonly kind = 'request';
  readonly request: NodeRequest;
  /** For a span that other code ends, before the request does. */
  readonly response: NodeResponse;
  readonly spanFollows: boolean | undefined;
  private readonly headers: NodeRequest['headers'];

  constructor({ req, res, spanFollows }: IncomingRequest<unknown>) {
    this.request = req;
    this.response = res;
    this.spanFollows = spanFollows;
    this.headers = req.headers;
  }

  header(name: string): string | undefined {
    const value = this.headers[name];
    return Array.isArray(value) ? value.join(', ') : value;
  }
}

/** For a request that the server or an earlier mount gave a context: this mount adds its route and its keys. */
function join<Req, Result>(
  exchange: Exchange,
  policy: Policy<Req>,
  incoming: IncomingRequest<Req>,
  proceed: (exchange: Exchange) => Result,
): Result {
  if (exchange.isOutOfContext())
    return exchange.repair(join, undefined, [exchange, policy, incoming, proceed]) as Result;
  exchange.policy = policy;
  if (incoming.route !== undefined) nameRoute(exchange.root, incoming.route);
  if (exchange.root !== undefined) policy.setKeys?.(incoming.request);
  return proceed(exchange);
}

/** Calls `proceed` in the request's context, which starts here unless it has one. */
export function serve<Req, Result>(
  policy: Policy<Req>,
  incoming: IncomingRequest<Req>,
  proceed: (exchange: Exchange) => Result,
): Result {
  const { setKeys, echoHeader } = policy;
  const { request, req, res } = incoming;
  const earlier = getExchange(req);
  if (earlier !== undefined) return join(earlier, policy, incoming, proceed);
  // A context that is active here is start-up's or another request's. Other stores are not ours to clear.
  if (storage.getStore() !== undefined)
    return enter(undefined, undefined, serve<Req, Result>, undefined, [policy, incoming, proceed]);

  const origin = new NodeOrigin(incoming);
  // A framework that rewrites `url` keeps the first one here.
  const url = (req as { originalUrl?: string }).originalUrl ?? req.url!;
  const scope = policy.createScope(request, origin, req.method!, url);
  const exchange = new Exchange(scope);
  exchange.policy = policy;
  bindEvents(exchange, req, res);
  const begin = (): Result => {
    exchange.checkpoint(undefined);
    watchForEnd(exchange, req, res);
    return proceed(exchange);
  };
  if (scope === undefined) return begin();

  scope.route = incoming.route;
  scope.headers = req.headers;
  if (echoHeader !== undefined && !res.headersSent) {
    if (incoming.echo === undefined) echoOnResponse(res, echoHeader, scope.id);
    else incoming.echo(echoHeader, scope.id);
  }
  return startScope(scope, origin, begin, setKeys && (() => setKeys(request)));
}
