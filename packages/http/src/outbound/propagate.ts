import { ANYTHING, BOOLEAN, checkArgument, checkOptions, ID_FIELD, shared } from '@throughline/core/internal';
import { HEADER } from '../options';
import { createMatcher, DESTINATION, type Destination } from './destinations';
import { register } from './hooks';
import { registry, type Listing } from './registry';

export interface PropagateOptions {
  /** The services that may see the context. No other gets a header. */
  readonly to: Destination | readonly Destination[];
  /** The header that carries the id. The default is `x-request-id`. */
  readonly header?: string;
  /**
   * Whether to send a `traceparent` when none came in and no span is active. The default is false, because such a
   * trace is marked as not sampled, and later services then record no spans for it.
   */
  readonly startTrace?: boolean;
}

const RULES = { to: ANYTHING, header: HEADER, startTrace: BOOLEAN };

/**
 * Adds the id, the trace and the `propagate` keys to calls through `fetch`, undici and `node:http(s)`, until `stop()`.
 * By default the id is in `x-request-id`, and a trace is passed on but never started.
 *
 * @example
 * ```ts
 * import { run } from 'throughline';
 * import { outboundHeaders, propagate } from 'throughline/http';
 *
 * const propagation = propagate({ to: ['https://orders.example.com', '*.internal'] });
 * run({ id: 'r1' }, () => console.log(outboundHeaders('http://stock.internal/'))); // { 'x-request-id': 'r1' }
 * propagation.stop();
 * ```
 */
export function propagate(options: PropagateOptions): { stop(): void } {
  const { to, header = ID_FIELD, startTrace = false } = checkOptions('propagate()', options, RULES);
  const destinations = [to].flat() as Destination[];
  for (const destination of destinations)
    checkArgument('propagate()', 'each entry of "to"', destination, DESTINATION);
  const listing: Listing = {
    matches: createMatcher(destinations),
    idHeader: header.trim().toLowerCase(),
    startTrace,
  };

  const unregister = register(registry.listings, listing);
  if (startTrace) shared.traceStarters++;
  return {
    stop(): void {
      if (startTrace && registry.listings.has(listing)) shared.traceStarters--;
      unregister();
    },
  };
}
