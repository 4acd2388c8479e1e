import type { IncomingMessage, ServerResponse } from 'node:http';
import { enter, patch, reportMoved, shared, storage } from '@throughline/core/internal';
import { getExchange, nameRoute, serveRegistered } from '@throughline/http/internal';
import { findServerPrototype } from './modules';

const REQUEST_META = Symbol.for('NextInternalRequestMeta');

type NextRequest = IncomingMessage & { [REQUEST_META]?: { readonly invokeOutput?: string } };

interface NextServer {
  /** Called once for the proxy, if there is one, and once for the route that the router has chosen. */
  handleRequestImpl(
    this: unknown,
    req: { readonly originalRequest?: NextRequest },
    res: { readonly originalResponse?: ServerResponse },
    ...rest: unknown[]
  ): unknown;
}

function describeRequest(req: NextRequest): void {
  const root = getExchange(req)?.root;
  if (root === undefined) return;
  // After the proxy, Next starts the route's span from a blank context, where the bridge does not see it.
  shared.spans?.adoptActive(root);
  const meta = req[REQUEST_META];
  if (meta === undefined) reportMoved("Next's record of a request", 'routes are not named');
  else if (meta.invokeOutput) nameRoute(root, meta.invokeOutput);
}

function runInRequest(req: NextRequest, res: ServerResponse, proceed: () => unknown): unknown {
  const exchange = getExchange(req);
  // Next accepts requests before it has loaded instrumentation.ts, so our hook on the server misses the first ones.
  if (exchange === undefined) return serveRegistered(req, res, proceed);
  // Only our store is restored: Next has just entered stores of its own.
  return storage.getStore()?.root === exchange.root ? proceed() : enter(exchange.root, undefined, proceed);
}

/** Names each request by its route, adopts its span, and gives a context to those that arrived before `register()`. */
export function hookRendering(): void {
  const prototype = findServerPrototype<NextServer>('handleRequestImpl');
  if (prototype === undefined)
    return reportMoved(
      "Next's server class",
      'routes are not named, and requests that arrive during start-up have no context',
    );

  patch(
    prototype,
    'handleRequestImpl',
    (handle) =>
      function (this: unknown, ...args) {
        const [{ originalRequest: req }, { originalResponse: res }] = args;
        // To revalidate a page, Next makes up a request that came from no connection.
        if (!req?.socket || res === undefined) return handle.apply(this, args);
        return runInRequest(req, res, () => {
          describeRequest(req);
          return handle.apply(this, args);
        });
      },
  );
}
