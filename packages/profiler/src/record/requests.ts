import { performance } from 'node:perf_hooks';
import { observeScopes, type Scope } from '@throughline/core/internal';
import { addDuration } from '../model/histogram';
import type { Group, Groups, KeyValues } from './groups';
import { createOpenList, type OpenEntry } from './open-list';

/** A job that visits more tenants than this has the rest counted as its own time. */
const MAX_OVERRIDES = 1000;

/** A request in flight, or a part of one. Its name and keys can still change, so it gets its group when it ends. */
export interface Pending {
  group: Group | undefined;
}

interface OpenRequest extends Pending, OpenEntry {
  /** Missing if it began before the profile. */
  readonly start: number | undefined;
  /** Its time in nested scopes and `key.with()` where a key has a value that the request itself does not. */
  overrides: Map<string, Pending & { readonly values: KeyValues }> | undefined;
}

export interface Requests {
  /** Whom to charge for time that was just spent in this scope. */
  findOwner(scope: Scope): Pending | Group;
  /** When the latest request began, which saves a look at the clock. */
  lastStart(): number;
  /**
   * About how long the slowest of recent requests took. Each call lowers the remembered value, so old requests fade
   * out.
   */
  takeLongestDuration(): number;
  /** Gives the requests that are still in flight their groups. */
  stop(): void;
}

/** Counts and times every request and job, and settles its group by its name and keys at its end. */
export function followRequests(groups: Groups, hasKeys: boolean): Requests {
  const open = createOpenList<OpenRequest>();
  /** Ended requests that had overrides. Their late work cannot be grouped by the root's keys alone. */
  const endedWithOverrides = new WeakMap<Scope, OpenRequest>();
  let longest = 0;
  let lastStart = 0;

  function add(root: Scope, start?: number): OpenRequest {
    return open.add({ group: undefined, start, overrides: undefined, root, index: 0, other: undefined });
  }

  function findOwner(scope: Scope): Pending | Group {
    const { root } = scope;
    if (root.ended) return endedWithOverrides.get(scope)?.group ?? groups.find(root, groups.readKeys(scope));
    const request = open.find(root) ?? add(root);
    if (!hasKeys || scope.values === root.values) return request;
    const own = groups.readKeys(root);
    const values = groups.readKeys(scope).map((value, index) => (value === own[index] ? undefined : value));
    if (values.every((value) => value === undefined)) return request;
    const identity = JSON.stringify(values);
    const overrides = (request.overrides ??= new Map());
    if (!overrides.has(identity) && overrides.size < MAX_OVERRIDES)
      overrides.set(identity, { group: undefined, values });
    return overrides.get(identity) ?? request;
  }

  function count(group: Group, duration: number | undefined): void {
    group.requests++;
    if (duration !== undefined) addDuration(group.durations, duration);
  }

  function settle(root: Scope, request: OpenRequest, duration?: number): void {
    const own = groups.readKeys(root);
    if (request.overrides === undefined) return count((request.group = groups.find(root, own)), duration);
    const parts = [...request.overrides.values()];
    // A key that only a nested scope set, as a login middleware may, counts for the whole request if it has one value.
    const whole = own.map((value, index) => {
      const seen = new Set(parts.flatMap(({ values }) => values[index] ?? []));
      return value ?? (seen.size === 1 ? [...seen][0] : undefined);
    });
    request.group = groups.find(root, whole);
    endedWithOverrides.set(root, request);
    for (const part of parts)
      part.group = groups.find(
        root,
        part.values.map((value, index) => value ?? whole[index]),
      );
    for (const group of new Set([request, ...parts].map((each) => each.group!))) count(group, duration);
  }

  const observation = observeScopes({
    ignoresErrors: true,
    start(scope): void {
      if (scope.root === scope) add(scope, (lastStart = performance.now()));
    },
    end(scope): void {
      if (scope.root !== scope) {
        // This notes the keys that a nested scope set while switches were not watched.
        if (hasKeys) findOwner(scope);
        return;
      }
      const request = open.find(scope) ?? add(scope);
      open.remove(request);
      const duration = request.start === undefined ? undefined : performance.now() - request.start;
      longest = Math.max(longest, duration ?? 0);
      settle(scope, request, duration);
    },
  });

  return {
    findOwner,
    lastStart: () => lastStart,
    takeLongestDuration: () => (longest *= 0.9),
    stop(): void {
      observation.stop();
      for (const request of open.list()) {
        settle(request.root!, request);
        open.remove(request);
      }
    },
  };
}
