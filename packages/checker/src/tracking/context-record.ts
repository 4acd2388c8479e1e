import type { Api } from '@throughline/rules';
import type { TrackedRequest } from './request';
import type { InstrumentedSite } from './sites';

/** An `AsyncLocalStorage` that is checked. */
export interface CheckedStore {
  /** Whose code enters it. */
  readonly kind: 'throughline' | 'application' | 'package';
  /** Gives its value, without counting as a read. */
  readonly peek: () => unknown;
  /** What the application has put into one of its values. */
  readonly unpack: (value: unknown) => unknown;
  /** A package's store is ignored until the user's code reads it. A tracing library's may never be. */
  isIgnored: boolean;
  readonly package?: string;
  readsExamined?: number;
}

/** The functions that advice about this store can name. */
export function apiFor({ kind }: CheckedStore): Api {
  return kind === 'throughline' ? 'throughline' : 'node';
}

/** A context as the checker knows it. It never refers to the context, so a closure that keeps it retains nothing. */
export interface ContextRecord {
  readonly id: string | undefined;
  /** The context that started it. */
  readonly parent: ContextRecord | undefined;
  readonly depth: number;
  /** Shared by a request, its nested scopes and its background work. */
  readonly family: Family;
  /** The stores that have a value in it. */
  readonly stores: readonly CheckedStore[];
  readonly request: TrackedRequest;
  /** The slice in which it began. */
  readonly slice: number;
}

interface Family {
  /** The functions of which it made a closure that was then called. */
  calledClosures: Set<InstrumentedSite> | undefined;
}

/** A job that starts its successor would otherwise keep every earlier one. */
const MAX_DEPTH = 32;

/** `sameFamily` if it is a part of its parent's request, and not another request that the parent set off. */
export function createContextRecord(
  { id, parent, request, slice }: Pick<ContextRecord, 'id' | 'parent' | 'request' | 'slice'>,
  store: CheckedStore,
  sameFamily: boolean,
): ContextRecord {
  const kept = parent !== undefined && parent.depth < MAX_DEPTH ? parent : undefined;
  const inherited = parent?.stores ?? [];
  return {
    id,
    parent: kept,
    depth: kept === undefined ? 0 : kept.depth + 1,
    family: sameFamily ? parent!.family : { calledClosures: undefined },
    stores: inherited.includes(store) ? inherited : [...inherited, store],
    request,
    slice,
  };
}

export function displayId(context: ContextRecord): string {
  return context.id ?? context.request.id;
}

/** Whether `context` is in the request of `ancestor`, or in something that it set off. */
export function descendsFrom(context: ContextRecord | undefined, ancestor: ContextRecord): boolean {
  for (let next = context; next !== undefined; next = next.parent)
    if (next.family === ancestor.family) return true;
  return false;
}
