import { notifyRead } from './listeners';
import type { Scope } from './scope';
import { listeners, storage } from './shared';
import type { Context } from './view';

/** The active scope, for a read that the application asked for: observers are told of it. */
export function readScope(): Scope | undefined {
  const scope = storage.getStore();
  if (listeners.read.length !== 0) notifyRead(scope?.base);
  return scope;
}

/**
 * The context of the running code, or `undefined` outside any. A scope always gives the same object.
 *
 * @example
 * ```ts
 * import { current, run } from 'throughline';
 *
 * run({ id: 'job-7', name: 'import' }, () => {
 *   run({ name: 'step' }, () => console.log(current()?.name, 'of', current()?.root.name));
 * });
 * ```
 */
export function current(): Context | undefined {
  return readScope()?.view;
}
