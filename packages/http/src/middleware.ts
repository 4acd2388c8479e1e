import type { NodeRequest, NodeResponse } from './node-types';
import type { RequestContextOptions } from './options';
import { createPolicy } from './policy';
import { serve } from './serve';

export type Middleware<Req> = <Result>(req: Req, res: NodeResponse, next: () => Result) => Result;

/**
 * A `(req, res, next)` middleware for `node:http`, `node:https` and `node:http2`. It calls `next` in the request's
 * context, and returns what that returns. By default the id is the sender's `x-request-id` or a new UUID, the response
 * carries it, baggage sets no key, no request is skipped, and there is no deadline.
 *
 * @example
 * ```ts
 * import { createServer } from 'node:http';
 * import { current } from 'throughline';
 * import { requestContext } from 'throughline/http';
 *
 * const context = requestContext({ skip: ['/health'] });
 * const server = createServer((req, res) => context(req, res, () => res.end(current()?.id)));
 * server.listen(0, '127.0.0.1', () => server.close());
 * ```
 */
export function requestContext<Req extends NodeRequest = NodeRequest>(
  options?: RequestContextOptions<Req>,
): Middleware<Req> {
  const policy = createPolicy('requestContext()', options);
  return (req, res, next) => {
    if (typeof next !== 'function' || typeof res.writeHead !== 'function') {
      throw new TypeError(
        "The middleware of throughline/http takes Node's req and res, and a function.\n" +
          'Fix: createServer((req, res) => context(req, res, () => handler(req, res))). For Koa, use throughline/register; for Fastify, throughline/fastify.',
      );
    }
    return serve(policy, { request: req, req, res }, () => next());
  };
}
