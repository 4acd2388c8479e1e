import type { Life } from './life';
import type { Point } from './points';
import { running } from './running';

/** A context as the checker knows it. It never refers to the context, so closures that know it retain nothing. */
export interface Owner {
  readonly id: string | undefined;
  /** The context that started it. */
  readonly parent: Owner | undefined;
  readonly depth: number;
  /** Shared by a request, its nested scopes and its background work. */
  readonly family: Family;
  /** The stores that have a value in it, by their numbers. */
  readonly stores: readonly number[];
  readonly life: Life;
  /** The run in which it began. */
  readonly run: number;
}

interface Family {
  /** The functions of which it made a closure that was then called. */
  called: Set<Point> | undefined;
}

/** A job that starts its successor would otherwise keep every earlier one. */
const MAX_DEPTH = 32;

/** `sameFamily` if it is a part of its parent's request, and not another request that the parent set off. */
export function createOwner(
  id: string | undefined,
  store: number,
  life: Life,
  parent: Owner | undefined,
  sameFamily: boolean,
): Owner {
  const kept = parent !== undefined && parent.depth < MAX_DEPTH ? parent : undefined;
  const inherited = parent?.stores ?? [];
  return {
    id,
    parent: kept,
    depth: kept === undefined ? 0 : kept.depth + 1,
    family: sameFamily ? parent!.family : { called: undefined },
    stores: inherited.includes(store) ? inherited : [...inherited, store],
    life,
    run: running.run,
  };
}

export function nameOf(owner: Owner): string {
  return owner.id ?? owner.life.id;
}

/** Whether `owner` is the request of `ancestor`, or something that it set off. */
export function stemsFrom(owner: Owner | undefined, ancestor: Owner): boolean {
  for (let next = owner; next !== undefined; next = next.parent)
    if (next.family === ancestor.family) return true;
  return false;
}
