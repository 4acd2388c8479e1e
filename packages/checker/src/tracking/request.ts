import type { ServerResponse } from 'node:http';
import type { Place } from '@throughline/rules';
import { now } from '../clock';
import { createHoldings, type Holdings } from '../detectors/resources/resource';
import { createTickCount, type TickCount } from '../detectors/timing/work';
import type { GcSentinel } from './shadow';

/** A request or job, from its start until it is collected. It holds the application's objects weakly. */
export interface TrackedRequest {
  readonly serial: number;
  /** Nothing tells the end of an `unbounded` one: a context in the application's own store, outside HTTP. */
  readonly kind: 'request' | 'job' | 'unbounded';
  id: string;
  name: string;
  readonly sentinel: WeakRef<GcSentinel>;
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
  readonly holdings: Holdings;
  readonly ticks: TickCount;
}

export interface RequestList {
  /** Those that have not been collected, and those that a rule may still need. */
  readonly all: Set<TrackedRequest>;
  readonly open: Set<TrackedRequest>;
  readonly finalizer: FinalizationRegistry<TrackedRequest>;
  latest: TrackedRequest | undefined;
  started: number;
  overlapped: number;
  lastEndedAt: number;
}

const MAX_KEPT_AFTER_COLLECTION = 1000;

export function isUnanswered({ kind, endedAt, abandoned }: TrackedRequest): boolean {
  return kind === 'request' && (endedAt === undefined || abandoned);
}

export function createRequestList(): RequestList {
  const all = new Set<TrackedRequest>();
  const open = new Set<TrackedRequest>();
  let kept = 0;
  // A request that waits for what nobody can settle may well be collected, and so may one whose timer was stopped.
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
  sentinel: GcSentinel,
): TrackedRequest {
  const serial = ++list.started;
  const request: TrackedRequest = {
    serial,
    kind,
    id: id ?? `#${serial}`,
    name: '',
    sentinel: new WeakRef(sentinel),
    response: undefined,
    startedAt: now(),
    endedAt: undefined,
    abandoned: false,
    upgraded: false,
    overlapped: false,
    waits: new Map(),
    lastPlace: undefined,
    holdings: createHoldings(serial),
    ticks: createTickCount(),
  };
  // Any other that is open was marked when the second of them started.
  const [oldest] = list.open;
  if (oldest !== undefined) markOverlap(list, request, oldest);
  if (kind !== 'unbounded') list.open.add(request);
  list.latest = request;
  list.all.add(request);
  list.finalizer.register(sentinel, request);
  return request;
}

export function endRequest(list: RequestList, request: TrackedRequest, abandoned: boolean): void {
  list.open.delete(request);
  request.endedAt = list.lastEndedAt = now();
  // A client that left before it had sent everything was the one being waited for.
  request.abandoned = abandoned && request.response?.deref()?.req.complete !== false;
}
