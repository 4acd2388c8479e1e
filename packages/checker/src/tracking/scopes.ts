// Observes each copy of Throughline in the thread. A test runner loads one for each test file.
import {
  addObserver,
  readValue,
  removeObserver,
  shared,
  SHARED_SLOT,
  type Scope,
  type ScopeObserver,
  type Shared,
} from '@throughline/core/internal';
import { noteHealing } from '../detectors/callbacks/healings';
import { noteContextRead } from '../detectors/context-read';
import type { CheckerState } from '../state';
import type { CheckedStore } from './context-record';
import { endRequest } from './request';

const SWITCHING_PROTOCOLS = 101;

/** The copy of Throughline whose store `storage` is, if any. */
export function findCopy({ realms }: CheckerState, storage: object): Shared | undefined {
  if (shared.storage === storage) return shared;
  return [globalThis, ...realms.map((realm) => realm.deref())]
    .map((global) => (global as { [SHARED_SLOT]?: Shared } | undefined)?.[SHARED_SLOT])
    .find((copy) => copy?.storage === storage);
}

/** Gives a scope's id and the values of its keys. Like all else here, it holds the copy weakly. */
export function createUnpack(copy: Shared): CheckedStore['unpack'] {
  const keys = new WeakRef(copy.keys);
  return (value) => {
    const scope = value as Scope | undefined;
    return [scope?.id, ...Array.from(keys.deref()?.values() ?? [], (key) => readValue(scope, key))];
  };
}

function createObserver(state: CheckerState, store: CheckedStore): ScopeObserver {
  const { requestByScope } = state;
  return {
    ignoresErrors: true,
    start(scope, origin): void {
      const request = requestByScope.get(scope);
      if (request === undefined) return;
      request.name = scope.name;
      if (origin.kind !== 'request') return;
      // The scope comes first if `register` hooked the servers before this checker started.
      if (!state.requestByMessage.has(origin.request)) state.requestByMessage.set(origin.request, request);
      request.response = state.requestByMessage.get(origin.request)!.response;
    },
    route(scope): void {
      const request = requestByScope.get(scope);
      if (request !== undefined) request.name = scope.name;
    },
    end(scope, { aborted = false, status }): void {
      const request = requestByScope.get(scope);
      if (request === undefined) return;
      request.upgraded = status === SWITCHING_PROTOCOLS;
      endRequest(state.requests, request, aborted && status === undefined);
    },
    read: (scope) => noteContextRead(state, store, scope),
    repair: (scope, { by }) => noteHealing(state, scope.id, by),
  };
}

/** Returns the function that stops. It holds the copy weakly, so that a finished test file can be collected. */
export function observeCopy(state: CheckerState, copy: Shared, store: CheckedStore): () => void {
  const observer = createObserver(state, store);
  addObserver(copy.listeners, observer);
  const reference = new WeakRef(copy.listeners);
  return () => {
    const listeners = reference.deref();
    if (listeners !== undefined) removeObserver(listeners, observer);
  };
}
