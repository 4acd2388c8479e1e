import { notifyRead } from './observer';
import type { Scope } from './scope';
import { listeners, storage } from './shared';

/** A request, a job or a scope inside one. Ids repeat, so compare contexts to ask "is this the same one?". */
export interface Context {
  readonly id: string;
  /** For a request, its method and route pattern: `GET /orders/:id`. Until a route matches, the method alone. */
  readonly name: string;
  /** The request's method; `undefined` in a job. */
  readonly method: string | undefined;
  /** The request's path as it arrived, without the query; `undefined` in a job. */
  readonly path: string | undefined;
  readonly traceId: string;
  readonly spanId: string;
  readonly ended: boolean;
  /** Aborts when the client leaves before the response is complete, or at the deadline. */
  readonly signal: AbortSignal;
}

/** The active scope, for a read that the application asked for: observers are told of it. */
export function readScope(): Scope | undefined {
  const scope = storage.getStore();
  if (listeners.read.length !== 0) notifyRead(scope);
  return scope;
}

/** The context of the running code, or `undefined` outside any. */
export const current: () => Context | undefined = readScope;
