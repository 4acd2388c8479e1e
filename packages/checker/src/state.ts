import { AsyncLocalStorage } from 'node:async_hooks';
import { createCallbackState, type CallbackState } from './detectors/callbacks/closures';
import { createResourceState, type ResourceState } from './detectors/resources/resource';
import { createTimingState, type TimingState } from './detectors/timing/work';
import type { Healings } from './detectors/callbacks/healings';
import type { InboundRequest } from './tracking/inbound';
import { createRunning, type Running } from './tracking/running';
import { createRequestList, type RequestList, type TrackedRequest } from './tracking/request';
import { createShadowStore, type ShadowContext, type ShadowStore } from './tracking/shadow';
import type { InstrumentedSite } from './tracking/sites';

/** All that one checker knows. Nothing is kept outside it, so two checkers share nothing. */
export interface CheckerState {
  readonly shadow: ShadowStore;
  /** The shadow of each context that has been entered, so that entering it again gives the same one. */
  readonly shadowByContext: WeakMap<object, ShadowContext>;
  /** The request or job that ends when one of Throughline's root scopes does. */
  readonly requestByScope: WeakMap<object, TrackedRequest>;
  readonly inboundByMessage: WeakMap<object, InboundRequest>;
  readonly requests: RequestList;
  readonly running: Running;
  /** The sites of each rewritten file, by the prefix of its inserted names. */
  readonly files: Map<string, readonly InstrumentedSite[]>;
  /** A test runner gives each file a global object of its own, and with it a copy of Throughline. */
  readonly realms: Array<WeakRef<object>>;

  readonly callbacks: CallbackState;
  readonly healings: Healings;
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
    inboundByMessage: new WeakMap(),
    requests: createRequestList(),
    running: createRunning(),
    files: new Map(),
    realms: [],
    callbacks: createCallbackState(),
    healings: new Map(),
    resources: createResourceState(),
    timing: createTimingState(),
    outside: AsyncLocalStorage.snapshot(),
    changed: () => {},
  };
}
