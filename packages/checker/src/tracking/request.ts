import type { ServerResponse } from 'node:http';
import type { Place } from '@throughline/rules';
import { now } from '../clock';
import { createRequestResources, type RequestResources } from '../detectors/resources/resource';
import { createTickCount, type TickCount } from '../detectors/timing/work';
import type { Cell, Write } from '../detectors/shared/writes';
import type { CheckedStore } from './context-record';
import type { InboundConnection } from './inbound';
import type { GcSentinel } from './shadow';

/** A request or job, from its start until it is collected. It holds the application's objects weakly. */
export interface TrackedRequest {
  readonly serial: number;
  /** An `unbounded` one has no known end. It is a context in the application's own store, outside HTTP. */
  readonly kind: 'request' | 'job' | 'unbounded';
  id: string;
  name: string;
  /** These two are missing until a store gives it a context. */
  sentinel: WeakRef<GcSentinel> | undefined;
  store: CheckedStore | undefined;
  connection: InboundConnection | undefined;
  response: WeakRef<ServerResponse> | undefined;
  readonly startedAt: number;
  endedAt: number | undefined;
  /** Its client left before any answer. */
  abandoned: boolean;
  upgraded: boolean;
  overlapped: boolean;
  /** Where each of its calls waits, by the order in which they began. */
  readonly waits: Map<number, Place>;
  /** The last handler or callback that it ran, as against the functions that they call. */
  lastPlace: Place | undefined;
  readonly holdings: RequestResources;
  readonly ticks: TickCount;
  /** Its latest write to each place that other requests write to. */
  sharedWrites: Map<Cell, Write> | undefined;
}

export interface RequestList {
  /** Those with a context that has not been collected, and those that a rule may still need. */
  readonly all: Set<TrackedRequest>;
  readonly open: Set<TrackedRequest>;
  readonly finalizer: FinalizationRegistry<TrackedRequest>;
  latest: TrackedRequest | undefined;
  started: number;
  overlapped: number;
  lastEndedAt: number;
}

const MAX_KEPT_AFTER_COLLECTION = 1000;

/** It has ended, or has nothing left to send. */
export function isOver({ endedAt, response }: TrackedRequest): boolean {
  return endedAt !== undefined || response?.deref()?.writableEnded === true;
}

export function isUnanswered({ kind, endedAt, abandoned }: TrackedRequest): boolean {
  return kind === 'request' && (endedAt === undefined || abandoned);
}

export function createRequestList(): RequestList {
  const all = new Set<TrackedRequest>();
  const open = new Set<TrackedRequest>();
  let kept = 0;
  // A request with a fault can be collected too: one that awaits a promise which nothing can settle, or one whose timer
  // read its context late and was then stopped. Those are kept for the final checks.
  const finalizer = new FinalizationRegistry<TrackedRequest>((request) => {
    const isNeeded =
      isUnanswered(request) || request.holdings.resources.some(({ lateReads }) => lateReads > 0);
    if (!isNeeded || ++kept > MAX_KEPT_AFTER_COLLECTION) all.delete(request);
  });
  return { all, open, finalizer, latest: undefined, started: 0, overlapped: 0, lastEndedAt: 0 };
}

function markOverlap(list: RequestList, ...requests: TrackedRequest[]): void {
  for (const request of requests) {
    if (!request.overlapped) list.overlapped++;
    request.overlapped = true;
  }
}

/** An unbounded context that runs again after a newer one began was open all along. */
export function noteActivity(list: RequestList, request: TrackedRequest): void {
  if (request.kind === 'unbounded' && request !== list.latest) markOverlap(list, request, list.latest!);
}

export function startRequest(
  list: RequestList,
  kind: TrackedRequest['kind'],
  id: string | undefined,
): TrackedRequest {
  const serial = ++list.started;
  const request: TrackedRequest = {
    serial,
    kind,
    id: id ?? `#${serial}`,
    name: '',
    sentinel: undefined,
    store: undefined,
    connection: undefined,
    response: undefined,
    startedAt: now(),
    endedAt: undefined,
    abandoned: false,
    upgraded: false,
    overlapped: false,
    waits: new Map(),
    lastPlace: undefined,
    holdings: createRequestResources(serial),
    ticks: createTickCount(),
    sharedWrites: undefined,
  };
  // Any other that is open was marked when the second of them started.
  const [oldest] = list.open;
  if (oldest !== undefined) markOverlap(list, request, oldest);
  if (kind !== 'unbounded') list.open.add(request);
  list.latest = request;
  return request;
}

export function attachContext(list: RequestList, request: TrackedRequest, sentinel: GcSentinel): void {
  request.sentinel = new WeakRef(sentinel);
  request.store = sentinel.store;
  list.all.add(request);
  list.finalizer.register(sentinel, request);
}

export function endRequest(list: RequestList, request: TrackedRequest, abandoned: boolean): void {
  if (request.endedAt !== undefined) return;
  list.open.delete(request);
  request.endedAt = list.lastEndedAt = now();
  // If the client left before it had sent its whole body, the request was waiting for the client, and was not stuck.
  request.abandoned = abandoned && request.response?.deref()?.req?.complete !== false;
}
