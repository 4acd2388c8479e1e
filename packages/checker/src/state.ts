import { AsyncLocalStorage } from 'node:async_hooks';
import { createBorrowingState, type BorrowingState } from './detectors/borrowed/flow';
import { createCallbackState, type CallbackState } from './detectors/callbacks/state';
import { createResourceState, type ResourceState } from './detectors/resources/resource';
import { createTimingState, type TimingState } from './detectors/timing/work';
import { createSharedState, type SharedState } from './detectors/shared/writes';

import { createRunning, type Running } from './tracking/running';
import { createRequestList, type RequestList, type TrackedRequest } from './tracking/request';
import { createShadowStore, type ShadowContext, type ShadowStore } from './tracking/shadow';
import { createSiteIndex, type SiteIndex } from './tracking/sites';

/** All that one checker knows. Nothing is kept outside it, so two checkers share nothing. */
export interface CheckerState {
  readonly shadow: ShadowStore;
  /** The shadow of each context that has been entered, so that entering it again gives the same one. */
  readonly shadowByContext: WeakMap<object, ShadowContext>;
  /** The request or job that ends when one of Throughline's root scopes does. */
  readonly requestByScope: WeakMap<object, TrackedRequest>;
  /** The request of each `req`. */
  readonly requestByMessage: WeakMap<object, TrackedRequest>;
  readonly requests: RequestList;
  readonly running: Running;
  readonly sites: SiteIndex;
  /** A test runner gives each file a global object of its own, and with it a copy of Throughline. */
  readonly realms: Array<WeakRef<object>>;

  readonly callbacks: CallbackState;
  readonly shared: SharedState;
  readonly borrowing: BorrowingState;
  readonly resources: ResourceState;
  readonly timing: TimingState;

  /** Runs the checker's own timers and threads outside every request. */
  readonly outside: <Result>(fn: () => Result) => Result;
  /** Says that something new is known. It is `urgent` if it must get out even if the thread is killed next. */
  changed: (urgent: boolean) => void;
}

export function createState(): CheckerState {
  return {
    shadow: createShadowStore(),
    shadowByContext: new WeakMap(),
    requestByScope: new WeakMap(),
    requestByMessage: new WeakMap(),
    requests: createRequestList(),
    running: createRunning(),
    sites: createSiteIndex(),
    realms: [],
    callbacks: createCallbackState(),
    shared: createSharedState(),
    borrowing: createBorrowingState(),
    resources: createResourceState(),
    timing: createTimingState(),
    outside: AsyncLocalStorage.snapshot(),
    changed: () => {},
  };
}
