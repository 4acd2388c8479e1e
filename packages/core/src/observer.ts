import type { IncomingMessage } from 'node:http';
import type { Http2ServerRequest } from 'node:http2';
import type { Context } from './context';
import { checkOptions, FUNCTION } from './options';
import { reportOnce } from './report';
import { shared } from './shared';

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

const OBSERVER_RULES = { start: FUNCTION, route: FUNCTION, end: FUNCTION, read: FUNCTION, repair: FUNCTION };

/** Watches every context in the process until `stop()`. */
export function observe(observer: Observer): { stop(): void } {
  const { start, route, end, read, repair } = observer;
  checkOptions('observe()', { start, route, end, read, repair }, OBSERVER_RULES);
  shared.observers = [...shared.observers, observer];
  return {
    stop(): void {
      shared.observers = shared.observers.filter((other) => other !== observer);
    },
  };
}

export function notify<Event extends keyof Observer>(
  event: Event,
  ...args: Parameters<NonNullable<Observer[Event]>>
): void {
  for (const observer of shared.observers) {
    const method: Function | undefined = observer[event];
    try {
      if (method === undefined) continue;
      const result: unknown = Reflect.apply(method, observer, args);
      if (result instanceof Promise) result.catch((error: unknown) => reportFailure(event, error));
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
