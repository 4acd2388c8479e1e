// Decides what entering a store means: a new request, a scope inside one, or leaving.
import type { Scope } from '@throughline/core/internal';
import { afterCallback } from '../clock';
import type { CheckerState } from '../state';
import { createContextRecord, type CheckedStore } from './context-record';
import { findId } from './inspect';
import { endRequest, startRequest, type TrackedRequest } from './request';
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
  { store, id }: Entry,
  sameFamily: boolean,
): ShadowContext {
  const { context: parent, sentinel } = shadow.getStore()!;
  const fields = { id: id ?? parent!.id, parent, request: parent!.request, slice: running.slice };
  return { context: createContextRecord(fields, store, sameFamily), sentinel };
}

function startContext(
  state: CheckerState,
  { store, value, id }: Entry,
  kind: TrackedRequest['kind'],
): ShadowContext {
  const outer = state.shadow.getStore();
  const around = outer?.context ?? outer?.left;
  // A request is only ever found in another by accident.
  const isAccident = kind === 'request' && around?.request.kind === 'request';
  const parent = outer?.inbound?.host ?? (isAccident ? undefined : around);
  const sentinel = { context: value };
  const request = startRequest(state.requests, kind, id, sentinel);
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
  if (isRequest && around?.request.kind === 'request' && !around.stores.includes(store)) {
    around.request.id = scope.id;
    return nestContext(state, entry, true);
  }
  const started = startContext(state, entry, isRequest ? 'request' : 'job');
  state.requestByScope.set(scope, started.context!.request);
  return started;
}

/** The first context to start in an HTTP request ends with its response. */
function claimInbound(state: CheckerState, entry: Entry): ShadowContext | undefined {
  const inbound = state.shadow.getStore()?.inbound;
  const response = inbound?.response.deref();
  if (inbound?.claimed !== false || response === undefined) return undefined;
  inbound.claimed = true;
  const started = startContext(state, entry, 'request');
  const { request } = started.context!;
  request.response = inbound.response;
  request.name = response.req.method!;
  const end = (): void => endRequest(state.requests, request, !response.headersSent);
  // Last, so that the application's own listeners still run within the request.
  response.once('close', () => state.outside(() => afterCallback(end)));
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

/** The shadow for code that runs with `value` in `store`. */
export function shadowForEntering(state: CheckerState, store: CheckedStore, value: unknown): ShadowContext {
  if (value === undefined || value === null) return shadowForLeaving(state);
  const key =
    store.kind === 'throughline' ? (value as Scope).base : typeof value === 'object' ? value : undefined;
  const known = key && state.shadowByContext.get(key);
  let shadow: ShadowContext;
  if (store.kind === 'throughline') shadow = known ?? startScope(state, store, key as Scope);
  else {
    const entry = { store, value, id: findId(value) };
    shadow = claimInbound(state, entry) ?? known ?? startValue(state, entry);
  }
  if (key !== undefined) state.shadowByContext.set(key, shadow);
  return shadow;
}
