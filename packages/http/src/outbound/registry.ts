import { getSlot, type Scope } from '@throughline/core/internal';

/** What one `propagate()` call asked for. */
export interface Listing {
  readonly matches: (url: URL) => boolean;
  readonly idHeader: string;
  readonly startTrace: boolean;
}

/**
 * Told of a call as it starts. `waited` is the milliseconds that it has already spent in a pool's queue. The function
 * that it returns is called once, when the call ends in any way.
 */
export type CallObserver = (scope: Scope, waited: number) => () => void;

/** Two copies of the package share one set of hooks, so that no call gets its headers twice. */
interface Registry {
  readonly listings: Set<Listing>;
  readonly observers: Set<CallObserver>;
  /** Set while the hooks are installed. */
  removeHooks: (() => void) | undefined;
  /** Some call has left a pool without its maker's context, so a call outside any context may be a request's. */
  hasLostCallers: boolean;
}

export const registry: Registry = getSlot<Registry>('outbound', 2, () => ({
  listings: new Set(),
  observers: new Set(),
  removeHooks: undefined,
  hasLostCallers: false,
}));

export function findListing(url: URL): Listing | undefined {
  for (const listing of registry.listings) if (listing.matches(url)) return listing;
  return undefined;
}
