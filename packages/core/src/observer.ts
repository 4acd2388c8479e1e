import type { IncomingMessage } from 'node:http';
import type { Http2ServerRequest } from 'node:http2';
import type { Context } from './context';
import { checkOptions, FUNCTION } from './options';
import { reportOnce } from './report';
import { listeners } from './shared';

/** Where a context comes from. Keep no hold on it: it refers to the request. */
export type Origin =
  | {
      readonly kind: 'request';
      readonly request: IncomingMessage | Http2ServerRequest | Request;
      /** Reads a request header by its lower-case name. */
      header(name: string): string | undefined;
    }
  | {
      readonly kind: 'run' | 'background';
      /** The context that started it. There is none at the top level, or with `from`. */
      readonly parent: Context | undefined;
    };

/** How a context ended. */
export interface Outcome {
  /** The response's status, if its head was sent. */
  readonly status?: number;
  /** The connection closed before the response was complete. */
  readonly aborted?: boolean;
  /** Something was thrown, or passed to the framework's error handling; `error` holds it. */
  readonly failed: boolean;
  readonly error?: unknown;
}

/** A middleware or hook passed control on in the wrong context, and the request's own was restored. */
export interface Repair {
  /** The context that was active instead. */
  readonly found: Context | undefined;
  /** The middleware, hook or handler that lost it. */
  readonly by: Function | undefined;
}

/** Each method is called synchronously. One that throws is reported once, and the application goes on. */
export interface Observer {
  /** Called inside the new context, before its code runs. */
  start?(context: Context, origin: Origin): void;
  /** A request matched a route, which changed its `name`. */
  route?(context: Context): void;
  end?(context: Context, outcome: Outcome): void;
  /** `current()`, a key or a logger used the context, or found none. */
  read?(context: Context | undefined): void;
  repair?(context: Context, repair: Repair): void;
}

type Event = keyof Observer;

interface Listener {
  readonly observer: Observer;
  readonly method: Function;
}

/** Kept by event, so that one which nobody hears costs nothing. A list is replaced, never changed. */
export type Listeners = Record<Event, readonly Listener[]>;

const OBSERVER_RULES = { start: FUNCTION, route: FUNCTION, end: FUNCTION, read: FUNCTION, repair: FUNCTION };
const EVENTS = Object.keys(OBSERVER_RULES) as Event[];

export function addObserver(listeners: Listeners, observer: Observer): void {
  for (const event of EVENTS) {
    const method = observer[event];
    if (method !== undefined) listeners[event] = [...listeners[event], { observer, method }];
  }
}

export function removeObserver(listeners: Listeners, observer: Observer): void {
  for (const event of EVENTS) listeners[event] = listeners[event].filter((its) => its.observer !== observer);
}

/** Watches every context in the process until `stop()`. */
export function observe(observer: Observer): { stop(): void } {
  const { start, route, end, read, repair } = observer;
  checkOptions('observe()', { start, route, end, read, repair }, OBSERVER_RULES);
  addObserver(listeners, observer);
  return { stop: () => removeObserver(listeners, observer) };
}

export function notify<Name extends Event>(
  event: Name,
  context: Parameters<NonNullable<Observer[Name]>>[0],
  detail?: Parameters<NonNullable<Observer[Name]>>[1],
): void {
  for (const { observer, method } of listeners[event]) {
    try {
      const result: unknown = method.call(observer, context, detail);
      if (result instanceof Promise) result.catch(reportFailure.bind(undefined, event));
    } catch (error) {
      reportFailure(event, error);
    }
  }
}

function reportFailure(event: string, error: unknown): void {
  reportOnce(`An observer's ${event}() failed. The application is not affected.`, error);
}

let notifyingRead = false;

export function notifyRead(context: Context | undefined): void {
  // An observer that logs, or calls current(), would otherwise call itself for ever.
  if (notifyingRead) return;
  notifyingRead = true;
  try {
    notify('read', context);
  } finally {
    notifyingRead = false;
  }
}
