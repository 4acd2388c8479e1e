import { checkArgument, listeners, NAME, notify, readScope, type Scope } from '@throughline/core/internal';

export function nameRoute(root: Scope | undefined, pattern: string): void {
  if (root?.httpMethod === undefined || root.route === pattern) return;
  root.setRoute(pattern);
  if (listeners.route.length !== 0) notify('route', root);
}

/**
 * Names the current request by its route pattern, for a router that has no adapter. Outside a request it does nothing.
 *
 * @example
 * ```ts
 * import { current } from 'throughline';
 * import { setRoute, withContext } from 'throughline/http';
 *
 * const handler = withContext(() => {
 *   setRoute('/orders/:id');
 *   console.log(current()?.name); // GET /orders/:id
 *   return new Response(null, { status: 204 });
 * });
 * await handler(new Request('http://localhost/orders/7'));
 * ```
 */
export function setRoute(pattern: string): void {
  checkArgument('setRoute()', 'the pattern', pattern, NAME);
  nameRoute(readScope()?.root, pattern);
}
