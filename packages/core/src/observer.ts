import type { IncomingMessage } from 'node:http';
import type { Http2ServerRequest } from 'node:http2';
import { EVENTS, observeScopes } from './listeners';
import { checkArgument, FUNCTION, OBJECT } from './options';
import type { Scope } from './scope';
import type { Context } from './view';

/** Where a context comes from. Do not keep it: it refers to the request. */
export type Origin<Subject = Context> =
  | {
      readonly kind: 'request';
      readonly request: IncomingMessage | Http2ServerRequest | Request;
      /** Reads a request header by its lower-case name. */
      header(name: string): string | undefined;
    }
  | {
      readonly kind: 'run' | 'background';
      /** The context that started it. There is none at the top level, or with `from`. */
      readonly parent: Subject | undefined;
    };

/** How a context ended. */
export interface Outcome {
  /** The response's status, if its head was sent. */
  readonly status?: number;
  /** The connection closed before the response was complete. */
  readonly aborted?: boolean;
  /** Its deadline passed before it ended. */
  readonly timedOut?: boolean;
  /** Something was thrown, recorded, or passed to the framework's error handling; `error` holds it. */
  readonly failed: boolean;
  readonly error?: unknown;
}

/** A middleware or hook passed control on in the wrong context, and the request's own was restored. */
export interface Repair<Subject = Context> {
  /** The context that was active instead. */
  readonly found: Subject | undefined;
  /** The middleware, hook or handler that lost it. */
  readonly by: Function | undefined;
}

/** Each method is called synchronously. One that throws is reported once, and the application goes on. */
export interface Observer<Subject = Context> {
  /** Called inside the new context, before its code runs. */
  start?(context: Subject, origin: Origin<Subject>): void;
  /** A request matched a route, which changed its `name`. */
  route?(context: Subject): void;
  end?(context: Subject, outcome: Outcome): void;
  /** `current()`, a key or a logger used the context, or found none. */
  read?(context: Subject | undefined): void;
  repair?(context: Subject, repair: Repair<Subject>): void;
}

/** An observer may have state and helper methods of its own, so only a method that was meant for us is refused. */
function checkObserver(observer: Observer): void {
  checkArgument('observe()', 'the observer', observer, OBJECT);
  const given = EVENTS.filter((event) => observer[event] !== undefined);
  for (const event of given) checkArgument('observe()', `"${event}"`, observer[event], FUNCTION);

  const names = [observer, Object.getPrototypeOf(observer) ?? {}].flatMap(Object.getOwnPropertyNames);
  for (const name of names) {
    if (name in Object.prototype || (EVENTS as string[]).includes(name)) continue;
    const meant = EVENTS.find((event) => event === name.toLowerCase().replace(/^on_?/, ''));
    const isMistake = meant === undefined ? given.length === 0 : !given.includes(meant);
    if (!isMistake || typeof Reflect.get(observer, name) !== 'function') continue;
    const fix = meant === undefined ? `use one of ${EVENTS.join(', ')}` : `name it "${meant}"`;
    throw new TypeError(`observe(): the method ${JSON.stringify(name)} would never be called. Fix: ${fix}.`);
  }
}

function publicOrigin(origin: Origin<Scope>): Origin {
  return origin.kind === 'request' ? origin : { kind: origin.kind, parent: origin.parent?.view };
}

/**
 * Watches every context in the process until `stop()`. Each method of the observer is optional.
 *
 * @example
 * ```ts
 * import { observe, run } from 'throughline';
 *
 * const watching = observe({ end: (context, outcome) => console.log(context.name, outcome.failed) });
 * run({ name: 'import' }, () => {});
 * watching.stop();
 * ```
 */
export function observe(observer: Observer): { stop(): void } {
  checkObserver(observer);
  const { start, route, end, read, repair } = observer;
  return observeScopes({
    start: start && ((scope, origin) => start.call(observer, scope.view, publicOrigin(origin))),
    route: route && ((scope) => route.call(observer, scope.view)),
    end: end && ((scope, outcome) => end.call(observer, scope.view, outcome)),
    read: read && ((scope) => read.call(observer, scope?.view)),
    repair:
      repair && ((scope, { found, by }) => repair.call(observer, scope.view, { found: found?.view, by })),
  });
}
