// Keys flagged `propagate`, into baggage and out of it.
import { parseBaggage, type Member } from './baggage';
import { memberFor, valueOf } from './baggage-value';
import { VOUCHED_FIELD } from './carrier';
import { keysFlagged } from './flagged';
import { writeValue } from './key';
import { reportOnce } from './report';
import type { Scope } from './scope';
import { shared } from './shared';

/** Bytes for our own members and for those passed on, each; then bytes and members in all. */
export interface BaggageLimits {
  readonly share: number;
  readonly bytes: number;
  readonly members: number;
}

// The total leaves room for other headers under the 16 KiB at which Node refuses a request.
export const HEADER_LIMITS: BaggageLimits = { share: 8192, bytes: 12_288, members: 180 };
export const NO_LIMITS: BaggageLimits = { share: Infinity, bytes: Infinity, members: Infinity };

/** Sets the keys that a trusted sender vouches for. `vouched` is its field of that name. */
export function acceptBaggage(scope: Scope, vouched: string | undefined): void {
  const carrier = scope.carrier!;
  carrier.trusted = vouched === undefined ? Infinity : /^\d+$/.test(vouched) ? Number(vouched) : 0;
  for (const member of carrier.members.slice(0, carrier.trusted)) {
    const key = shared.keys.get(member.name);
    if (key?.propagate && scope.values[key.index] === undefined) writeValue(scope, key, valueOf(member));
  }
}

function ownMembers({ values }: Scope, limits: BaggageLimits): string[] {
  const members: string[] = [];
  let room = limits.share + 1;
  for (const { name, index } of keysFlagged('propagate')) {
    if (values[index] === undefined) continue;
    try {
      const member = memberFor(name, values[index]);
      if (member.length >= room || members.length === limits.members)
        throw new RangeError(`A header has room for ${limits.members} keys in ${limits.share} bytes.`);
      room -= member.length + 1;
      members.push(member);
    } catch (error) {
      reportOnce(
        `The key ${JSON.stringify(name)} was not sent on. Give it a small value that JSON can hold.`,
        error,
      );
    }
  }
  return members;
}

const identity = ({ name, value }: Member): string => `${name.length}:${name}${value}`;

/**
 * The `baggage` field, with our keys first and then the members that came in.
 * `given` is one that the call has already. It is kept, unless it only copies what came in, as a proxy's does.
 */
export function baggageFields(scope: Scope, limits: BaggageLimits, given?: string): Record<string, string> {
  const { members: inbound = [], trusted = 0 } = scope.root.carrier ?? {};
  let passing = inbound;
  if (given !== undefined) {
    const copied = new Set(parseBaggage(given).map(identity));
    passing = inbound.filter((member) => copied.has(identity(member)));
    if (copied.size === 0 || new Set(passing.map(identity)).size < copied.size)
      return scope.root.carrier?.doubtful ? { [VOUCHED_FIELD]: '0' } : {};
  }

  const members = ownMembers(scope, limits);
  let vouched = members.length;
  let room = Math.min(limits.share + 1, limits.bytes - members.join().length);
  const trustedMembers = new Set(inbound.slice(0, trusted));
  for (const member of passing) {
    const key = shared.keys.get(member.name);
    const isTrusted = trustedMembers.has(member);
    if (key !== undefined && (key.propagate || !isTrusted)) continue;
    if (member.text.length >= room || members.length === limits.members) continue;
    room -= member.text.length + 1;
    members.push(member.text);
    if (isTrusted) vouched++;
  }
  if (members.length === 0 && given === undefined) return {};
  const baggage = members.join();
  return vouched === members.length ? { baggage } : { baggage, [VOUCHED_FIELD]: String(vouched) };
}
