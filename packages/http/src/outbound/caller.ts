// Pools, agents and interceptors go on with a call from the code of other calls. So its maker is noted as it is made.
import type { AsyncResource } from 'node:async_hooks';
import { enter, snapshot, storage, type Scope } from '@throughline/core/internal';

/** The context in which a call was made. */
export interface Caller {
  readonly scope: Scope | undefined;
  /** The keys as they were then: a loop may set another tenant while the call waits. */
  readonly values: Scope['values'] | undefined;
  /** Every other store, such as OpenTelemetry's active span. */
  readonly stores: AsyncResource;
}

export function captureCaller(): Caller {
  const scope = storage.getStore();
  return { scope, values: scope?.values, stores: snapshot() };
}

export function runAsCaller<Result>(
  { scope, values, stores }: Caller,
  fn: (...args: never) => Result,
  self?: unknown,
  args?: ArrayLike<unknown>,
): Result {
  const asItWas: Scope | undefined =
    scope?.values === values
      ? scope
      : Object.create(scope!, { values: { value: values, writable: true }, logCache: { writable: true } });
  return enter(asItWas, stores, fn, self, args);
}
