/** What one `propagate()` call asked for. */
export interface Listing {
  readonly matches: (url: URL) => boolean;
  readonly idHeader: string;
}

/** Two copies of the package share one set of hooks, so that no call gets its headers twice. */
interface Outbound {
  readonly listings: Set<Listing>;
  unhook: Array<() => void>;
}

const SLOT = Symbol.for('throughline.outbound.v1');

export const outbound: Outbound = ((globalThis as { [SLOT]?: Outbound })[SLOT] ??= {
  listings: new Set(),
  unhook: [],
});

export function listingFor(url: URL): Listing | undefined {
  for (const listing of outbound.listings) if (listing.matches(url)) return listing;
  return undefined;
}
