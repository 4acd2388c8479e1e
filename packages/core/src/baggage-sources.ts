// Sorts the baggage of an outbound call by who wrote it, since that decides what we vouch for.
import { normalizeMember, parseMember, splitBaggage, type Member } from './baggage';
import type { Carrier } from './carrier';

/** The `baggage` and `throughline-vouched` headers that a call has before we add to it. */
export interface GivenBaggage {
  readonly baggage: string;
  readonly vouched: string | undefined;
}

export interface BaggageSources {
  /** Members that the caller, or a library in this process, set on the call. */
  readonly set: readonly Member[];
  /** The caller's text that is not a well-formed member. */
  readonly malformed: readonly string[];
  /** Inbound members to pass on, from a sender that is trusted and from one that is not. */
  readonly trusted: readonly Member[];
  readonly untrusted: readonly Member[];
}

/** How many members a `throughline-vouched` field vouches for. */
export function parseVouched(field: string | undefined): number {
  if (field === undefined) return Infinity;
  return /^\d+$/.test(field) ? Number(field) : 0;
}

export function sortBaggage(carrier: Carrier | undefined, given: GivenBaggage | undefined): BaggageSources {
  const { members = [], trustedCount = 0, baggage: inboundHeader, outerBaggage } = carrier ?? {};
  const trusted = members.slice(0, trustedCount);
  const untrusted = members.slice(trustedCount);
  if (given === undefined) return { set: [], malformed: [], trusted, untrusted };

  const inbound = new Set(splitBaggage(inboundHeader ?? '').map(normalizeMember));
  const outer = new Set(splitBaggage(outerBaggage ?? '').map(normalizeMember));
  const disowned: Member[] = [];
  const copied = new Set<string>();
  const written: Member[] = [];
  const malformed: string[] = [];
  for (const text of splitBaggage(given.baggage)) {
    const normal = normalizeMember(text);
    const member = parseMember(text);
    if (inbound.has(normal)) copied.add(normal);
    else if (member === undefined) malformed.push(text);
    else (outer.has(normal) ? disowned : written).push(member);
  }

  // With no inbound baggage to explain it, a count comes from another context, such as by outboundHeaders().
  if (inboundHeader === undefined) disowned.push(...written.splice(parseVouched(given.vouched)));
  // A proxy that copies some inbound members has left the others out on purpose. Sentry always copies only its own.
  const isFiltered = [...copied].some((text) => !text.startsWith('sentry-'));
  const names = new Set(written.map(({ name }) => name));
  const passes = ({ name, text }: Member): boolean =>
    !names.has(name) && (!isFiltered || copied.has(normalizeMember(text)));
  return {
    set: written,
    malformed,
    trusted: trusted.filter(passes),
    untrusted: [...untrusted.filter(passes), ...disowned],
  };
}
