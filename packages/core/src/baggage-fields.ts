// Keys flagged `propagate`, into baggage and out of it.
import type { Member } from './baggage';
import { parseVouched, sortBaggage, type GivenBaggage } from './baggage-sources';
import { decodeValue, encodeMember } from './baggage-value';
import { VOUCHED_FIELD } from './carrier';
import { keysFlagged } from './flagged';
import { reportOnce } from './report';
import type { Scope } from './scope';
import { shared } from './shared';
import { readValue } from './values';

export interface BaggageLimits {
  /** The byte limit for our keys. The members that are passed on have a limit of the same size. */
  readonly share: number;
  /** Bytes and members in the whole field. */
  readonly bytes: number;
  readonly members: number;
}

export const HEADER_LIMITS: BaggageLimits = { share: 8192, bytes: 12_288, members: 180 };
export const NO_LIMITS: BaggageLimits = { share: Infinity, bytes: Infinity, members: Infinity };

/** Sets the keys that a trusted sender vouches for. `vouched` is its `throughline-vouched` field. */
export function acceptBaggage(scope: Scope, vouched: string | undefined): void {
  const carrier = scope.carrier!;
  carrier.trustedCount = parseVouched(vouched);
  for (const member of carrier.members.slice(0, carrier.trustedCount)) {
    const key = shared.keys.get(member.name);
    if (key?.propagate && readValue(scope, key) === undefined) scope.write(key, decodeValue(member));
  }
}

/** Gives a function that appends a member to `members` if it fits in one share, and says whether it did. */
function openShare(members: string[], limits: BaggageLimits): (member: string) => boolean {
  // Each member is counted with a comma, which the last one does not have.
  const used = members.reduce((bytes, member) => bytes + member.length + 1, 0);
  let room = Math.min(limits.share, limits.bytes - used) + 1;
  return (member) => {
    if (member.length >= room || members.length >= limits.members) return false;
    room -= member.length + 1;
    members.push(member);
    return true;
  };
}

function appendKeys(scope: Scope, taken: readonly Member[], append: (member: string) => boolean): void {
  for (const key of keysFlagged('propagate')) {
    const { name } = key;
    const value = readValue(scope, key);
    if (value === undefined || taken.some((member) => member.name === name)) continue;
    try {
      if (!append(encodeMember(name, value))) throw new RangeError("The call's headers have no room for it.");
    } catch (error) {
      reportOnce(
        `The key ${JSON.stringify(name)} was not sent on. Give it a small value that JSON can hold.`,
        error,
      );
    }
  }
}

/**
 * The `baggage` field: the members that the caller set, our keys, and then the members that came in. If some of those
 * are not trusted, the `throughline-vouched` field says where they start. With no member, there is no field.
 */
export function baggageFields(
  scope: Scope,
  limits: BaggageLimits,
  given?: GivenBaggage,
): Record<string, string> {
  const { set, malformed, trusted, untrusted } = sortBaggage(scope.root.carrier, given);
  const members = [...set.map(({ text }) => text), ...malformed];
  appendKeys(scope, set, openShare(members, limits));

  const passOn = openShare(members, limits);
  for (const { name, text } of trusted) if (!shared.keys.get(name)?.propagate) passOn(text);
  const vouched = members.length;
  for (const { name, text } of untrusted) if (!shared.keys.has(name)) passOn(text);

  if (members.length === 0) return {};
  const baggage = members.join();
  // The receiver counts well-formed members only.
  return vouched === members.length
    ? { baggage }
    : { baggage, [VOUCHED_FIELD]: String(vouched - malformed.length) };
}
