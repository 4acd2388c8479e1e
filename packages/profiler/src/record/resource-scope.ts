// From Node 24, runInAsyncScope() calls the `before` hook while its caller's context is still in place.
import { AsyncResource, executionAsyncResource } from 'node:async_hooks';
import { findSymbol, snapshot, storage, Scope } from '@throughline/core/internal';

type WithFrame = Record<symbol, Map<unknown, Scope> | undefined>;

/**
 * Returns a function that gives a `before` hook the scope in which its callback will run. It reads a private property
 * of the resource, and there is none if that has moved.
 */
export function createScopeReader(): (() => Scope | undefined) | undefined {
  const scope = new Scope('');
  const probe = storage.run(scope, snapshot);
  const frame = findSymbol(probe, 'context_frame');
  if (frame === undefined || (probe as object as WithFrame)[frame]?.get?.(storage) !== scope)
    return undefined;
  return () => {
    const resource = executionAsyncResource();
    return resource instanceof AsyncResource
      ? (resource as object as WithFrame)[frame]?.get(storage)
      : storage.getStore();
  };
}
