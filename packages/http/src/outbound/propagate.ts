import { ANYTHING, checkArgument, checkOptions, ID_FIELD, shared } from '@throughline/core/internal';
import { HEADER } from '../options';
import { DESTINATION, matcherOf, type Destination } from './destinations';
import { outbound, type Listing } from './listings';
import { hookNodeClient } from './node-client';
import { hookUndici } from './undici-client';

export interface PropagateOptions {
  /** The services that may see the context. No other gets a header. */
  readonly to: Destination | readonly Destination[];
  /** The header that carries the id. The default is `x-request-id`. */
  readonly header?: string;
}

/** Adds the id, the trace and the `propagate` keys to calls through `fetch` and `node:http(s)`, until `stop()`. */
export function propagate(options: PropagateOptions): { stop(): void } {
  const { to, header = ID_FIELD } = checkOptions('propagate()', options, { to: ANYTHING, header: HEADER });
  const destinations = [to].flat() as Destination[];
  for (const destination of destinations)
    checkArgument('propagate()', 'each entry of "to"', destination, DESTINATION);
  const listing: Listing = { matches: matcherOf(destinations), idHeader: header.trim().toLowerCase() };

  if (outbound.listings.size === 0) outbound.unhook = [...hookNodeClient(), ...hookUndici()];
  outbound.listings.add(listing);
  shared.propagators++;
  return {
    stop(): void {
      if (!outbound.listings.delete(listing)) return;
      shared.propagators--;
      if (outbound.listings.size === 0) for (const unhook of outbound.unhook.splice(0)) unhook();
    },
  };
}
