import {
  baggageFields,
  checkArgument,
  HEADER_LIMITS,
  ID_FIELD,
  readScope,
  reportOnce,
  sendableId,
  shared,
  traceFields,
  VOUCHED_FIELD,
  type Call,
  type ClientSpan,
  type Rule,
} from '@throughline/core/internal';
import { listingFor, type Listing } from './listings';

export type Header = readonly [name: string, value: unknown];

export interface Amended {
  readonly headers: Header[];
  readonly end: ClientSpan['end'];
}

/** A call's headers with ours added. Without `call`, it gets no span of its own. */
export function amend(
  given: readonly Header[],
  { idHeader }: Pick<Listing, 'idHeader'>,
  call?: Call,
): Amended {
  const scope = readScope();
  const names = given.map(([name]) => name.toLowerCase());
  const ours: Record<string, string> = {};
  let span: ClientSpan | undefined;

  if (scope !== undefined && !names.includes(idHeader)) ours[idHeader] = sendableId(scope.id);
  // Whoever set a traceparent has made the call's span too.
  if (!names.includes('traceparent')) {
    span = call && shared.spans?.startCall(scope, call);
    Object.assign(ours, traceFields(scope, span?.ids ?? shared.spans?.active(scope)));
    if (names.includes('tracestate')) delete ours.tracestate;
  }
  if (scope !== undefined) {
    const baggage = given.filter((_, at) => names[at] === 'baggage').map(([, value]) => String(value));
    Object.assign(
      ours,
      baggageFields(scope, HEADER_LIMITS, baggage.length === 0 ? undefined : baggage.join()),
    );
  }

  // A count that was copied from another request says nothing of our baggage.
  const replaced = (name: string): boolean =>
    Object.hasOwn(ours, name) || (name === VOUCHED_FIELD && 'baggage' in ours);
  const kept = given.filter((_, at) => !replaced(names[at]!));
  return { headers: [...kept, ...Object.entries(ours).filter(([, value]) => value !== '')], end: span?.end };
}

/** Our failure is not the call's. */
export function orNothing<Result>(fn: () => Result): Result | undefined {
  try {
    return fn();
  } catch (error) {
    reportOnce('propagate() could not add its headers to a call, which went out without them.', error);
    return undefined;
  }
}

const WHOLE_URL: Rule = {
  takes: 'a whole URL, such as "https://api.example.com/orders"',
  accepts: (value) => URL.canParse(String(value)),
};

/**
 * The headers that `propagate()` would add, for a client that it does not reach. Given a URL, there are none unless
 * a `propagate()` in force lists it.
 */
export function outboundHeaders(url?: string | URL): Record<string, string> {
  if (url !== undefined) checkArgument('outboundHeaders()', 'the argument', url, WHOLE_URL);
  const listing = url === undefined ? { idHeader: ID_FIELD } : listingFor(new URL(url));
  return listing === undefined
    ? {}
    : (Object.fromEntries(amend([], listing).headers) as Record<string, string>);
}

/** Node and undici both take headers as names and values in turn. */
export function inPairs(flat: readonly unknown[]): Header[] {
  const pairs: Header[] = [];
  for (let at = 0; at < flat.length; at += 2) pairs.push([flat[at] as string, flat[at + 1]]);
  return pairs;
}
