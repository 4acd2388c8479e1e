import { detach, startScope, storage } from '@throughline/core/internal';
import { watchForEnd } from './ending';
import { bindEvents, exchangeOf } from './events';
import { Exchange } from './exchange';
import type { NodeRequest, NodeResponse } from './node-types';
import type { Policy, RequestOrigin } from './policy';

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

/**
 * Calls `proceed` in the context of `req`, which starts here unless an earlier mount started it.
 * `request` is what the user's options are given, and `url` is the URL as it arrived.
 */
export function serve<Req, Result>(
  policy: Policy<Req>,
  request: Req,
  req: NodeRequest,
  res: NodeResponse,
  url: string,
  proceed: (exchange: Exchange) => Result,
  route?: string,
): Result {
  const { setKeys, echoHeader } = policy;
  const earlier = exchangeOf(req);
  if (earlier !== undefined) {
    const again = (): Result => {
      if (earlier.root !== undefined) setKeys?.(request);
      return proceed(earlier);
    };
    return earlier.strayed() ? earlier.repair(again, undefined, []) : again();
  }
  // Whatever is active here belongs to some other request, and so do the other stores.
  if (storage.getStore() !== undefined)
    return detach(() => serve(policy, request, req, res, url, proceed, route));

  const origin = new NodeOrigin(req);
  const scope = policy.admit(request, origin, req.method!, url);
  const exchange = new Exchange(scope);
  bindEvents(exchange, req, res);
  const begin = (): Result => {
    exchange.checkpoint(undefined);
    watchForEnd(exchange, req, res);
    return proceed(exchange);
  };
  if (scope === undefined) return begin();

  scope.route = route;
  if (echoHeader !== undefined && !res.headersSent) res.setHeader(echoHeader, scope.id);
  return startScope(scope, origin, begin, setKeys && (() => setKeys(request)));
}
