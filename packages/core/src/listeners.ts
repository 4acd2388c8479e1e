// How our own packages hear of scopes. Applications use `observe()`, which is built on this.
import { guard } from './guard';
import type { Observer } from './observer';
import type { Scope } from './scope';
import { listeners } from './shared';

export interface ScopeObserver extends Observer<Scope> {
  /** Set it if `end` never reads `outcome.error`: `run()` then need not catch, which would move a crash's line. */
  readonly ignoresErrors?: boolean;
}

export type ScopeEvent = keyof Observer;

interface Listener {
  readonly observer: ScopeObserver;
  readonly call: (scope: Scope | undefined, detail: unknown) => void;
}

/** Kept by event, so that one with no listener costs nothing. A list is replaced, never changed. */
export type Listeners = Record<ScopeEvent, readonly Listener[]>;

export const EVENTS: readonly ScopeEvent[] = ['start', 'route', 'end', 'read', 'repair'];

/** `lists` may be those of another copy of the package, such as one inside a test runner's sandbox. */
export function addObserver(lists: Listeners, observer: ScopeObserver): void {
  for (const event of EVENTS) {
    const method = observer[event] as Listener['call'] | undefined;
    if (method === undefined) continue;
    const call = guard(
      method.bind(observer),
      `An observer's ${event}() failed. The application is not affected.`,
    );
    lists[event] = [...lists[event], { observer, call }];
  }
}

export function removeObserver(lists: Listeners, observer: ScopeObserver): void {
  for (const event of EVENTS) lists[event] = lists[event].filter((each) => each.observer !== observer);
}

/** As `observe()`, with scopes in place of their public views. */
export function observeScopes(observer: ScopeObserver): { stop(): void } {
  addObserver(listeners, observer);
  return { stop: () => removeObserver(listeners, observer) };
}

export function notify<Event extends ScopeEvent>(
  event: Event,
  scope: Parameters<NonNullable<ScopeObserver[Event]>>[0],
  detail?: Parameters<NonNullable<ScopeObserver[Event]>>[1],
): void {
  for (const { call } of listeners[event]) call(scope, detail);
}

let notifyingRead = false;

export function notifyRead(scope: Scope | undefined): void {
  // An observer that logs, or calls current(), would otherwise call itself for ever.
  if (notifyingRead) return;
  notifyingRead = true;
  try {
    notify('read', scope);
  } finally {
    notifyingRead = false;
  }
}
