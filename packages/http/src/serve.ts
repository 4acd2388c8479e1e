import { detach, startScope, storage } from '@throughline/core/internal';
import { watchForEnd } from './ending';
import { bindEvents, exchangeOf } from './events';
import { Exchange } from './exchange';
import type { NodeRequest, NodeResponse } from './node-types';
import type { Policy, RequestOrigin } from './policy';

/** A request as its framework sees it. */
export interface Arrival<Req> {
  /** What the user's options are given. */
  readonly request: Req;
  readonly req: NodeRequest;
  readonly res: NodeResponse;
  /** The route pattern, if it is known this early. */
  readonly route?: string;
  /** The framework's own way to send the id back, if it has a better one than `res.setHeader`. */
  readonly echo?: (header: string, id: string) => void;
}

class NodeOrigin implements RequestOrigin {
  readonly kind = 'request';
  readonly request: NodeRequest;
  private readonly headers: NodeRequest['headers'];

  constructor(request: NodeRequest) {
    this.request = request;
    this.headers = request.headers;
  }

  header(name: string): string | undefined {
    const value = this.headers[name];
    return Array.isArray(value) ? value.join(', ') : value;
  }
}

/** Calls `proceed` in the request's context, which starts here unless an earlier mount started it. */
export function serve<Req, Result>(
  policy: Policy<Req>,
  arrival: Arrival<Req>,
  proceed: (exchange: Exchange) => Result,
): Result {
  const { setKeys, echoHeader } = policy;
  const { request, req, res } = arrival;
  const earlier = exchangeOf(req);
  if (earlier !== undefined) {
    const again = (): Result => {
      if (earlier.root !== undefined) setKeys?.(request);
      return proceed(earlier);
    };
    return earlier.strayed() ? earlier.repair(again, undefined, []) : again();
  }
  // Whatever is active here belongs to some other request, and so do the other stores.
  if (storage.getStore() !== undefined) return detach(() => serve(policy, arrival, proceed));

  const origin = new NodeOrigin(req);
  // A framework that rewrites `url` keeps the first one here.
  const url = (req as { originalUrl?: string }).originalUrl ?? req.url!;
  const scope = policy.admit(request, origin, req.method!, url);
  const exchange = new Exchange(scope);
  bindEvents(exchange, req, res);
  const begin = (): Result => {
    exchange.checkpoint(undefined);
    watchForEnd(exchange, req, res);
    return proceed(exchange);
  };
  if (scope === undefined) return begin();

  scope.route = arrival.route;
  if (echoHeader !== undefined && !res.headersSent) {
    if (arrival.echo === undefined) res.setHeader(echoHeader, scope.id);
    else arrival.echo(echoHeader, scope.id);
  }
  return startScope(scope, origin, begin, setKeys && (() => setKeys(request)));
}
