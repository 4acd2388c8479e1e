import {
  addObserver,
  removeObserver,
  SHARED_SLOT,
  type Observer,
  type Shared,
} from '@throughline/core/internal';
import { lifeStartedBy } from './contexts';
import { noteHealing } from './healings';
import { responseTo } from './inbound';
import { endLife } from './life';
import { noteRead } from './reads';

const REALMS_KEPT = 16;
const SWITCHING_PROTOCOLS = 101;

/** A test runner gives each file a global object of its own, and with it a copy of Throughline. */
const realms: Array<WeakRef<object>> = [];
const observed = new Map<Observer, WeakRef<Shared>>();

export function addRealm(global: object): void {
  if (realms.push(new WeakRef(global)) > REALMS_KEPT) realms.shift();
}

function observerFor(store: number): Observer {
  return {
    start(context, origin): void {
      const life = lifeStartedBy(context);
      if (life === undefined) return;
      life.name = context.name;
      if (origin.kind === 'request') life.response = responseTo(origin.request);
    },
    route(context): void {
      const life = lifeStartedBy(context);
      if (life !== undefined) life.name = context.name;
    },
    end(context, { aborted = false, status }): void {
      const life = lifeStartedBy(context);
      if (life === undefined) return;
      life.upgraded = status === SWITCHING_PROTOCOLS;
      endLife(life, aborted && status === undefined);
    },
    read: () => noteRead(store),
    repair: (context, { by }) => noteHealing(context.id, by),
  };
}

/** If `storage` is that of a copy of Throughline, starts to observe that copy. */
export function adoptIfOurs(storage: object, store: number): boolean {
  const shared = [globalThis, ...realms.map((realm) => realm.deref())]
    .map((global) => (global as { [SHARED_SLOT]?: Shared } | undefined)?.[SHARED_SLOT])
    .find((candidate) => candidate?.storage === storage);
  if (shared === undefined) return false;
  const observer = observerFor(store);
  addObserver(shared.listeners, observer);
  observed.set(observer, new WeakRef(shared));
  return true;
}

export function stopObserving(): void {
  for (const [observer, reference] of observed) {
    const shared = reference.deref();
    if (shared !== undefined) removeObserver(shared.listeners, observer);
  }
  observed.clear();
}
