import { getSlot, recordError } from '@throughline/core/internal';
import { registerServers, type NodeRequest, type RequestContextOptions } from '@throughline/http/internal';
import { hookErrors } from './errors';
import { hookRendering } from './rendering';

const state = getSlot('next', 1, () => ({ isHooked: false }));

/** Next makes a server span for the requests to its own server. A custom server has routes that Next never sees. */
function createOwnServerTest(): (req: NodeRequest) => boolean {
  const origin = URL.parse(process.env.__NEXT_PRIVATE_ORIGIN ?? '');
  const port = origin && Number(origin.port || 80);
  return (req) => req.socket.localPort === port;
}

/**
 * Gives each request to a Next.js server a context, its route's name and its error. Export it from
 * `instrumentation.ts`, or call it from your own `register()` there. In the Edge runtime it does nothing.
 *
 * It takes the options of `requestContext()`, with the same defaults: the id is read from `x-request-id` or made
 * anew, and is sent back in that header.
 *
 * @example
 * ```ts
 * // instrumentation.ts
 * export { register } from 'throughline/next';
 * ```
 */
export function register(options?: RequestContextOptions<NodeRequest>): void {
  registerServers('register() of throughline/next', options, createOwnServerTest());
  if (state.isHooked) return;
  state.isHooked = true;
  hookRendering();
  hookErrors();
}

/**
 * Gives the request its error, through Next's public hook of this name. `register()` does the same through a private
 * API, so this is needed only if it reports that the API has moved.
 *
 * @example
 * ```ts
 * // instrumentation.ts
 * export { onRequestError, register } from 'throughline/next';
 * ```
 */
export function onRequestError(error: unknown): void {
  recordError(error);
}
