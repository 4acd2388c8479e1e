import type { StrayClosure } from './evidence';

type Use = Pick<StrayClosure, 'calledByOwner' | 'severalVisitors' | 'ownerEnded' | 'usesRequest'>;

/** A client or logger that the first request happened to build is called by every request, and rightly so. */
export function looksShared({ calledByOwner, severalVisitors, ownerEnded, usesRequest }: Use): boolean {
  return calledByOwner || (severalVisitors && (ownerEnded || !usesRequest));
}

/** Of the stray closures from one line, those that belong to their request. */
export function personal(closures: readonly StrayClosure[]): readonly StrayClosure[] {
  const eachHasOwn = closures.some(
    ({ found, usesRequest, visitorHasOwn }) =>
      visitorHasOwn || (found === undefined && usesRequest && closures.length > 1),
  );
  if (eachHasOwn) return closures;
  const unshared = closures.filter((closure) => !looksShared(closure));
  // A lone closure that takes nothing from its request was only made there by chance.
  return unshared.length > 1 ? unshared : unshared.filter(({ usesRequest }) => usesRequest);
}
