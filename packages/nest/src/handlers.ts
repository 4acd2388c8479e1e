// What the handlers of microservice messages and gateway events have in common. Each may return an observable.
import { bind, recordError, run } from '@throughline/core/internal';
import type * as Rx from 'rxjs';
import type { Method } from './patches';

/** Calls a handler in a new scope. If it gives an observable, that runs in the scope too, which ends with it. */
export function runHandler(
  { isObservable, Observable }: typeof Rx,
  name: string,
  from: object | undefined,
  handle: () => unknown,
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    run({ name, from }, async () => {
      const result = await handle();
      if (!isObservable(result)) return resolve(result);
      await new Promise<void>((end) => {
        // Nest subscribes at once, unless the client has left.
        const unsubscribed = setImmediate(end);
        const subscribe = (subscriber: Rx.Subscriber<unknown>): void => {
          clearImmediate(unsubscribed);
          subscriber.add(() => end());
          result.subscribe(subscriber);
        };
        resolve(new Observable(bind(subscribe)));
      });
    }).catch(reject);
  });
}

/** An `RpcException`, a `WsException` or a 4xx is an answer that the handler chose to give. */
function recordUnexpected(error: unknown): void {
  const { getError, getStatus } = Object(error) as { getError?: unknown; getStatus?: unknown };
  const isClientError = typeof getStatus === 'function' && getStatus.call(error) < 500;
  if (typeof getError !== 'function' && !isClientError) recordError(error);
}

/** An observable may fail from any context, such as that of whoever feeds a shared subject. */
function failInScope({ Observable }: typeof Rx, source: Rx.Observable<unknown>): Rx.Observable<unknown> {
  const fail = bind((subscriber: Rx.Subscriber<unknown>, error: unknown) => {
    recordUnexpected(error);
    subscriber.error(error);
  });
  return new Observable((subscriber) =>
    source.subscribe({
      next: (value) => subscriber.next(value),
      complete: () => subscriber.complete(),
      error: (error) => fail(subscriber, error),
    }),
  );
}

/** Wraps `create()` of Nest's `RpcProxy` or `WsProxy`, which hand the errors of a handler and its guards to filters. */
export function recordBeforeFilters(rxjs: typeof Rx, create: Method): Method {
  return function (handler: Method, ...rest: unknown[]) {
    async function recording(...args: unknown[]): Promise<unknown> {
      try {
        const result = await handler(...args);
        return rxjs.isObservable(result) ? failInScope(rxjs, result) : result;
      } catch (error) {
        recordUnexpected(error);
        throw error;
      }
    }
    return create.call(this, recording, ...rest);
  };
}
