// @hono/node-server hands its handler Node's own `req` and `res`. Following those costs far less than reading the
// `signal` of its Request and the `body` of its Response, which it builds only on demand.
// Where these private shapes have moved, the general way gives the same results.
import { createSymbolReader } from '@throughline/core/internal';
import type { NodeRequest, NodeResponse } from './node-types';

interface NodeBindings {
  readonly incoming: NodeRequest;
  readonly outgoing: NodeResponse;
}

const readIncoming = createSymbolReader('incomingKey');
const readCache = createSymbolReader('cache');

/** `env`, if `request` is the very one that the adapter made for it. An app may pass `env` on with another. */
export function findNodeBindings(request: Request, env: unknown): NodeBindings | undefined {
  const bindings = env as Partial<NodeBindings> | null | undefined;
  if (bindings?.incoming === undefined || bindings.outgoing === undefined) return undefined;
  return readIncoming(request) === bindings.incoming ? (bindings as NodeBindings) : undefined;
}

/** Whether the response may have a stream for a body, which runs the application's code as it is read. */
export function mayStream(response: Response): boolean {
  const cached = readCache(response);
  if (!Array.isArray(cached)) return response.body !== null;
  const body: unknown = cached[1];
  return !(body === null || typeof body === 'string' || body instanceof Uint8Array);
}
