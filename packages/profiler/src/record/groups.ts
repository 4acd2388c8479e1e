import { guard, readValue, shared, type Scope } from '@throughline/core/internal';
import { OTHER_GROUPS } from '../model/build-profile';
import type { Histogram } from '../model/histogram';
import type { KeyValue, ProfileGroup } from '../model/profile-file';

/** Many more than a profile shows, so that a heavy group is kept even if it first appears late. */
const MAX_GROUPS = 10_000;
const LONGEST_VALUE = 200;

/** The value of each key that the profile is split by. */
export type KeyValues = ReadonlyArray<KeyValue | undefined>;

export interface Group extends Pick<ProfileGroup, 'name' | 'keys'> {
  requests: number;
  readonly durations: Histogram;
}

export interface Groups {
  readonly all: readonly Group[];
  readKeys(scope: Scope): KeyValues;
  /** The group of this request with these values. It is added if it is new, and if there is room. */
  find(root: Scope, values: KeyValues): Group;
}

/** A tree of maps finds a group with no string built or hashed for each request. */
interface Branch {
  readonly next: Map<unknown, Branch>;
  group?: Group;
}

const toJson = guard(
  (value: unknown) => JSON.stringify(value),
  'A key that the profile is split by has a value that is not JSON. It counts as not set.',
);

function toKeyValue(value: unknown): KeyValue | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  const text = typeof value === 'string' || typeof value === 'bigint' ? String(value) : toJson(value);
  return text?.slice(0, LONGEST_VALUE);
}

/** `/orders/:id` for `/orders/17`: a segment with a digit in it is taken for an id, unless it is a version. */
function guessRoute(path: string): string {
  return path.replaceAll(/(?<=\/)(?!v\d+(?:\/|$))[^/\d]*\d[^/]*/g, ':id').slice(0, LONGEST_VALUE);
}

/** With `guessRoutes`, a request that no router has named is grouped by its path. */
export function createGroups(by: readonly string[], guessRoutes: boolean): Groups {
  const all: Group[] = [];
  const tree: Branch = { next: new Map() };
  let other: Group | undefined;

  function addGroup(name: string, values: KeyValues): Group {
    const keys = Object.fromEntries(
      values.flatMap((value, index) => (value === undefined ? [] : [[by[index], value]])),
    );
    all.push({ name, keys, requests: 0, durations: new Map() });
    return all.at(-1)!;
  }

  function descend(branch: Branch | undefined, step: unknown): Branch | undefined {
    const known = branch?.next.get(step);
    if (known !== undefined || all.length >= MAX_GROUPS) return known;
    return branch!.next.set(step, { next: new Map() }).get(step);
  }

  return {
    all,
    readKeys: (scope) =>
      by.map((name) => {
        // A key may be declared after the profile has begun.
        const key = shared.keys.get(name);
        return key && toKeyValue(readValue(scope, key));
      }),
    find(root, values): Group {
      const { label, httpMethod, route, url } = root;
      const guess =
        guessRoutes && url !== undefined && (label ?? route) === undefined
          ? guessRoute(root.path!)
          : undefined;
      let branch = descend(descend(tree, label ?? httpMethod), guess ?? route);
      for (const value of values) branch = descend(branch, value);
      if (branch === undefined) return (other ??= addGroup(OTHER_GROUPS, []));
      return (branch.group ??= addGroup(guess === undefined ? root.name : `${root.name} ${guess}`, values));
    },
  };
}
