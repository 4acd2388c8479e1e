import type { Scope } from '@throughline/core/internal';
import { nextTick } from '../clock';
import { changed } from './changes';
import { endLife, startLife, type Life } from './life';
import { marks, outside, type Mark } from './mark';
import { createOwner } from './owner';
import { idIn } from './store-values';

/** Entering a context again gives the mark that it had. */
const markOf = new WeakMap<object, Mark>();
/** The root scopes whose end is the end of a life. */
const lifeOf = new WeakMap<object, Life>();

export function lifeStartedBy(scope: object): Life | undefined {
  return lifeOf.get(scope);
}

export function lifeOfScope(scope: object): Life | undefined {
  return markOf.get(scope)?.owner?.life;
}

export function markForLeaving(): Mark {
  const { owner, left, inbound } = marks.getStore() ?? {};
  return { left: owner ?? left, inbound };
}

function within({ owner, token }: Mark, store: number, id: string | undefined, sameFamily: boolean): Mark {
  return { owner: createOwner(id ?? owner!.id, store, owner!.life, owner, sameFamily), token };
}

function anew(kind: Life['kind'], store: number, id: string | undefined, context: unknown): Mark {
  const outer = marks.getStore();
  const around = outer?.owner ?? outer?.left;
  // A request is only ever found in another by accident.
  const isAccident = kind === 'request' && around?.life.kind === 'request';
  const parent = outer?.inbound?.host ?? (isAccident ? undefined : around);
  const token = { context };
  const sameFamily = kind !== 'request' && id !== undefined && id === parent?.id;
  const owner = createOwner(id, store, startLife(kind, id, token), parent, sameFamily);
  changed();
  return { owner, token };
}

function startScope(scope: Scope, store: number): Mark {
  const outer = marks.getStore();
  const around = outer?.owner;
  if (around !== undefined && scope.root !== scope)
    return within(outer!, store, scope.id, scope.id === around.id);
  const isRequest = scope.httpMethod !== undefined;
  // A store of the application's own was first to give this request a context.
  if (isRequest && around?.life.kind === 'request' && !around.stores.includes(store)) {
    around.life.id = scope.id;
    return within(outer!, store, scope.id, true);
  }
  const mark = anew(isRequest ? 'request' : 'job', store, scope.id, scope);
  lifeOf.set(scope, mark.owner!.life);
  return mark;
}

/** The mark for code that runs in one of Throughline's scopes. */
export function markForScope(scope: Scope | undefined, store: number): Mark {
  if (scope === undefined) return markForLeaving();
  if (!markOf.has(scope)) markOf.set(scope, startScope(scope, store));
  return markOf.get(scope)!;
}

function claimInbound(value: unknown, store: number): Mark | undefined {
  const inbound = marks.getStore()?.inbound;
  const response = inbound?.response?.deref();
  if (response === undefined) return undefined;
  const mark = anew('request', store, idIn(value), value);
  const { life } = mark.owner!;
  life.response = inbound!.response;
  life.name = response.req.method!;
  inbound!.response = undefined;
  // Last, so that the application's own listeners still run within the request.
  response.once('close', () => outside(() => nextTick(endLife, life, !response.headersSent)));
  return mark;
}

function startValue(value: unknown, store: number): Mark {
  const outer = marks.getStore();
  const around = outer?.owner;
  const id = idIn(value);
  const isAnother = around?.stores.includes(store) && id !== undefined && id !== (around.id ?? id);
  return around === undefined || isAnother
    ? anew('endless', store, id, value)
    : within(outer!, store, id, true);
}

/** The mark for code that runs with `value` in one of the application's own stores. */
export function markForValue(value: unknown, store: number): Mark {
  if (value === undefined || value === null) return markForLeaving();
  const isObject = typeof value === 'object';
  const mark =
    claimInbound(value, store) ?? (isObject ? markOf.get(value) : undefined) ?? startValue(value, store);
  if (isObject) markOf.set(value, mark);
  return mark;
}
