import { checkArgument, detach, FUNCTION, startScope, storage } from '@throughline/core/internal';
import { Exchange } from './exchange';
import type { RequestContextOptions } from './options';
import { createPolicy } from './policy';

const exchanges = new WeakMap<Request, Exchange>();

/** The same bytes, read inside the request, which ends with them. Nothing is read ahead of the server. */
function watchBody(
  body: ReadableStream<Uint8Array>,
  exchange: Exchange,
  status: number,
): ReadableStream<Uint8Array> {
  const reader = body.getReader();
  async function pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    try {
      const { done, value } = await reader.read();
      if (!done) return controller.enqueue(value);
      exchange.end(status, false);
      controller.close();
    } catch (error) {
      exchange.fail(error);
      exchange.end(status, true);
      controller.error(error);
    }
  }
  function cancel(reason: unknown): Promise<void> {
    exchange.abort();
    exchange.end(status, true);
    return reader.cancel(reason);
  }
  return new ReadableStream<Uint8Array>(
    {
      pull: (controller) => exchange.resume(pull, undefined, [controller]),
      cancel: (reason) => exchange.resume(cancel, undefined, [reason]),
    },
    { highWaterMark: 0 },
  );
}

/**
 * Gives each request of a `Request => Response` server (Deno, Bun, Hono) its context.
 * The request ends when the response's body ends or is cancelled.
 */
export function withContext<Req extends Request, Rest extends unknown[], Res extends Response | undefined>(
  handler: (request: Req, ...rest: Rest) => Res | Promise<Res>,
  options?: RequestContextOptions<Req>,
): (request: Req, ...rest: Rest) => Promise<Res> {
  checkArgument('withContext()', 'the handler', handler, FUNCTION);
  const policy = createPolicy('withContext()', options);
  const { setKeys, echoHeader } = policy;

  function respond(request: Req, response: Res, exchange: Exchange): Res {
    // An upgrade has to go back as the very object that the runtime made; Bun's has no response at all.
    if (!response || response.status < 200) {
      exchange.end(response?.status ?? 101, false);
      return response;
    }
    // Headers first: Bun works out the content type only while the body is untouched.
    const headers = new Headers(response.headers);
    const { body, status, statusText } = response;
    if (echoHeader !== undefined && !headers.has(echoHeader)) headers.set(echoHeader, exchange.root!.id);
    // Nobody reads the body of an answer to HEAD.
    const streamed = body !== null && request.method !== 'HEAD';
    if (!streamed) exchange.end(status, false);
    return new Response(streamed ? watchBody(body, exchange, status) : body, {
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
      return respond(request, await call(), exchange);
    } catch (error) {
      exchange.fail(error);
      exchange.end(undefined, false);
      throw error;
    }
  }

  return async function handle(this: unknown, request: Req, ...rest: Rest): Promise<Res> {
    const call = (): Res | Promise<Res> => handler.call(this, request, ...rest);
    const prepare = setKeys && (() => setKeys(request));
    const earlier = exchanges.get(request);
    if (earlier !== undefined && !earlier.strayed()) {
      prepare?.();
      return call();
    }
    if (storage.getStore() !== undefined) return detach(() => handle.call(this, request, ...rest));

    const origin = {
      kind: 'request',
      request,
      header: (name: string) => request.headers.get(name) ?? undefined,
    } as const;
    const scope = policy.admit(request, origin, request.method, request.url);
    if (scope === undefined) return call();
    const exchange = new Exchange(scope);
    exchanges.set(request, exchange);
    return startScope(scope, origin, () => answer(request, exchange, call), prepare);
  };
}
