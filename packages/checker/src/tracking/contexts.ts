// Decides what entering a store means: a new request, a scope inside one, or leaving.
import type { Scope } from '@throughline/core/internal';
import type { CheckerState } from '../state';
import { createContextRecord, type CheckedStore } from './context-record';
import { findId, isObject } from './inspect';
import { attachContext, startRequest, type TrackedRequest } from './request';
import type { ShadowContext } from './shadow';

/** A value that is being put into a store. */
interface Entry {
  readonly store: CheckedStore;
  readonly value: unknown;
  readonly id: string | undefined;
}

export function shadowForLeaving({ shadow }: CheckerState): ShadowContext {
  const { context, left, inbound } = shadow.getStore() ?? {};
  return { left: context ?? left, inbound };
}

function nestContext(
  { shadow, running }: CheckerState,
  { store, value, id }: Entry,
  sameFamily: boolean,
): ShadowContext {
  const { context: parent, sentinel } = shadow.getStore()!;
  const { request } = parent!;
  // A tracing library's store may have been first, but says less of the request.
  if (sentinel?.store.isIgnored && !store.isIgnored) {
    Object.assign(sentinel, { store, value });
    request.store = store;
    request.id = id ?? request.id;
  }
  const fields = { id: id ?? parent!.id, parent, request, slice: running.slice };
  return { context: createContextRecord(fields, store, sameFamily), sentinel };
}

/** The HTTP request that has just arrived, if no context has started in it yet. */
function findUnclaimed({ shadow }: CheckerState): TrackedRequest | undefined {
  const inbound = shadow.getStore()?.inbound;
  return inbound?.sentinel === undefined && inbound?.endedAt === undefined ? inbound : undefined;
}

function startContext(
  state: CheckerState,
  { store, value, id }: Entry,
  kind: TrackedRequest['kind'],
): ShadowContext {
  const outer = state.shadow.getStore();
  const around = outer?.context ?? outer?.left;
  // An HTTP request that starts in another's context has inherited it by accident, so that one is not its parent.
  const inheritedByAccident = kind === 'request' && around?.request.kind === 'request';
  const parent = outer?.inbound?.connection?.host ?? (inheritedByAccident ? undefined : around);
  const request = (kind === 'request' && findUnclaimed(state)) || startRequest(state.requests, kind, id);
  const sentinel = { store, value };
  request.id = id ?? request.id;
  attachContext(state.requests, request, sentinel);
  const sameFamily = kind !== 'request' && id !== undefined && id === parent?.id;
  state.changed(false);
  return {
    context: createContextRecord({ id, parent, request, slice: state.running.slice }, store, sameFamily),
    sentinel,
  };
}

function startScope(state: CheckerState, store: CheckedStore, scope: Scope): ShadowContext {
  const entry = { store, value: scope, id: scope.id };
  const around = state.shadow.getStore()?.context;
  if (around !== undefined && scope.root !== scope) return nestContext(state, entry, scope.id === around.id);
  const isRequest = scope.httpMethod !== undefined;
  // Another store was first to give this request a context.
  const isSecond = isRequest && around?.request.kind === 'request' && !around.stores.includes(store);
  const started = isSecond
    ? nestContext(state, entry, true)
    : startContext(state, entry, isRequest ? 'request' : 'job');
  const { request } = started.context!;
  request.id = scope.id;
  state.requestByScope.set(scope, request);
  return started;
}

function startValue(state: CheckerState, entry: Entry): ShadowContext {
  const around = state.shadow.getStore()?.context;
  const { store, id } = entry;
  const isAnother = around?.stores.includes(store) && id !== undefined && id !== (around.id ?? id);
  return around === undefined || isAnother
    ? startContext(state, entry, 'unbounded')
    : nestContext(state, entry, true);
}

/** A package's store that the user's code has not read yet is only noted, at its first entry in each request. */
function joinRequest(state: CheckerState, entry: Entry): ShadowContext | undefined {
  const around = state.shadow.getStore()?.context;
  if (findUnclaimed(state) !== undefined) return startContext(state, entry, 'request');
  return around?.stores.includes(entry.store) === false
    ? nestContext(state, { ...entry, id: undefined }, true)
    : undefined;
}

/** The shadow for code that runs with `value` in `store`. Nothing if the present one will do. */
export function shadowForEntering(
  state: CheckerState,
  store: CheckedStore,
  value: unknown,
): ShadowContext | undefined {
  if (value === undefined || value === null) return store.isIgnored ? undefined : shadowForLeaving(state);
  const key = store.kind === 'throughline' ? (value as Scope).base : isObject(value) ? value : undefined;
  const known = key && state.shadowByContext.get(key);
  let shadow: ShadowContext | undefined;
  if (store.kind === 'throughline') shadow = known ?? startScope(state, store, key as Scope);
  else {
    const entry = { store, value, id: findId(value) };
    if (store.isIgnored) shadow = joinRequest(state, entry);
    else
      shadow = findUnclaimed(state)
        ? startContext(state, entry, 'request')
        : (known ?? startValue(state, entry));
  }
  if (key !== undefined && shadow !== undefined) state.shadowByContext.set(key, shadow);
  return shadow;
}
