import { echoAtHead } from './echo';
import type { NodeRequest, NodeResponse } from './node-types';
import type { RequestContextOptions } from './options';
import { createPolicy } from './policy';
import { serve } from './serve';

export type Middleware<Req> = <Result>(req: Req, res: NodeResponse, next: () => Result) => Result;

/** A `(req, res, next)` middleware for `node:http`, `node:https` and `node:http2`. It returns what `next` returns. */
export function requestContext<Req extends NodeRequest = NodeRequest>(
  options?: RequestContextOptions<Req>,
): Middleware<Req> {
  const policy = createPolicy('requestContext()', options);
  return (req, res, next) => {
    function echo(header: string, id: string): void {
      res.setHeader(header, id);
      // Koa removes every header before it answers with an error.
      echoAtHead(res, header, id);
    }
    return serve(policy, { request: req, req, res, echo }, () => next());
  };
}
