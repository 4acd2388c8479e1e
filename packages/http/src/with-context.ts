import { checkArgument, enter, FUNCTION, startScope, storage, type Scope } from '@throughline/core/internal';
import { isNativeToBun, relayBody } from './body';
import { getExchange } from './events';
import { Exchange } from './exchange';
import { findNodeBindings, mayStream } from './hono-node';
import type { RequestContextOptions } from './options';
import { createPolicy } from './policy';
import { isSameRequest } from './same-request';
import { serve } from './serve';

const roots = new WeakMap<Request, Scope>();

/**
 * Gives each request of a `Request => Response` server (Deno, Bun, Hono) its context.
 * The request ends when the response's body ends or is cancelled. If the same request already has a context, with the
 * same method, URL and headers, the handler joins that. The options and their defaults are those of `requestContext()`.
 *
 * @example
 * ```ts
 * import { current } from 'throughline';
 * import { withContext } from 'throughline/http';
 *
 * const handler = withContext(() => new Response(current()?.path));
 * const response = await handler(new Request('http://localhost/orders?page=2'));
 * console.log(await response.text()); // /orders
 * ```
 */
export function withContext<Req extends Request, Rest extends unknown[], Res extends Response | undefined>(
  handler: (request: Req, ...rest: Rest) => Res | Promise<Res>,
  options?: RequestContextOptions<Req>,
): (request: Req, ...rest: Rest) => Promise<Res> {
  checkArgument('withContext()', 'the handler', handler, FUNCTION);
  const policy = createPolicy('withContext()', options);
  const { setKeys, echoHeader } = policy;

  async function respond(request: Req, response: Res, exchange: Exchange): Promise<Res> {
    // An upgrade has to go back as the very object that the runtime made; Bun's has no response at all.
    if (!response || response.status < 200) {
      exchange.end(response?.status ?? 101, false);
      return response;
    }
    const native = isNativeToBun(response);
    const headers = native ? response.headers : new Headers(response.headers);
    if (echoHeader !== undefined && !headers.has(echoHeader)) headers.set(echoHeader, exchange.root!.id);
    if (native) {
      exchange.end(response.status, false);
      return response;
    }
    const { body, status, statusText } = response;
    // Nobody reads the body of an answer to HEAD.
    const streamed = body !== null && request.method !== 'HEAD';
    if (!streamed) exchange.end(status, false);
    return new Response(streamed ? await relayBody(body, headers, exchange, status) : body, {
      status,
      statusText,
      headers,
    }) as Res;
  }

  async function answer(request: Req, exchange: Exchange, call: () => Res | Promise<Res>): Promise<Res> {
    exchange.checkpoint(undefined);
    const leave = (): void => {
      exchange.abort();
      exchange.end(undefined, true);
    };
    if (request.signal.aborted) leave();
    else request.signal.addEventListener('abort', () => exchange.resume(leave), { once: true });
    try {
      return await respond(request, await call(), exchange);
    } catch (error) {
      exchange.fail(error);
      exchange.end(undefined, false);
      throw error;
    }
  }

  /** The events of `res` end the request, so only a streamed body needs us. */
  async function answerOnNode(
    request: Req,
    exchange: Exchange,
    call: () => Res | Promise<Res>,
  ): Promise<Res> {
    try {
      const response = await call();
      const isRelayed = response && exchange.root !== undefined && mayStream(response);
      return isRelayed ? await respond(request, response, exchange) : response;
    } catch (error) {
      exchange.fail(error);
      throw error;
    }
  }

  function handle(this: unknown, request: Req, ...rest: Rest): Res | Promise<Res> {
    const call = (): Res | Promise<Res> => handler.call(this, request, ...rest);
    const node = findNodeBindings(request, rest[0]);
    if (node !== undefined) {
      const isOpen = getExchange(node.incoming) !== undefined;
      return serve(policy, { request, req: node.incoming, res: node.outgoing }, (exchange) =>
        isOpen ? call() : answerOnNode(request, exchange, call),
      );
    }

    const prepare = setKeys && (() => setKeys(request));
    const found = storage.getStore()?.root;
    if (found !== undefined) {
      // Any other context is start-up's or another request's. Other stores are not ours to clear.
      if (roots.get(request) !== found && !isSameRequest(found, request))
        return enter(undefined, undefined, handle, this, [request, ...rest]);
      prepare?.();
      return call();
    }

    const origin = {
      kind: 'request',
      request,
      header: (name: string) => request.headers.get(name) ?? undefined,
    } as const;
    const scope = policy.createScope(request, origin, request.method, request.url);
    if (scope === undefined) return call();
    const exchange = new Exchange(scope);
    scope.headers = request.headers;
    roots.set(request, scope);
    return startScope(scope, origin, () => answer(request, exchange, call), prepare);
  }

  return function (this: unknown, request, ...rest) {
    try {
      return Promise.resolve(handle.call(this, request, ...rest));
    } catch (error) {
      return Promise.reject(error);
    }
  };
}
