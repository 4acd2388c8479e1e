import { checkArgument, ID_FIELD, shared, type Rule } from '@throughline/core/internal';
import { addContextHeaders } from './headers';
import { findListing } from './registry';

/** Left free for the headers of the call itself, which are not known here. */
const CALLERS_BYTES = 3072;

const WHOLE_URL: Rule = {
  takes: 'a whole URL, such as "https://api.example.com/orders"',
  accepts: (value) => URL.canParse(String(value)),
};

/**
 * The headers that `propagate()` would add, for a client that it does not reach. Given a URL, there are none unless
 * a `propagate()` in force lists it. With no URL, the id is in `x-request-id`.
 *
 * @example
 * ```ts
 * import { run } from 'throughline';
 * import { outboundHeaders } from 'throughline/http';
 *
 * run({ id: 'r1' }, () => console.log(outboundHeaders())); // { 'x-request-id': 'r1' }
 * ```
 */
export function outboundHeaders(url?: string | URL): Record<string, string> {
  if (url !== undefined) checkArgument('outboundHeaders()', 'the argument', url, WHOLE_URL);
  const listing =
    url === undefined
      ? { idHeader: ID_FIELD, startTrace: shared.traceStarters > 0 }
      : findListing(new URL(url));
  if (listing === undefined) return {};
  return Object.fromEntries(addContextHeaders([], listing, undefined, CALLERS_BYTES)) as Record<
    string,
    string
  >;
}
