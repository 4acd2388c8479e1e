import { setDeadline } from './abort';
import { findUntrustedBaggage } from './carrier';
import { readScope } from './context';
import { detach } from './detach';
import { trackWork } from './drain';
import { forkScope, KEYS, type AnyKey } from './fork';
import { endAfter, startScope } from './lifecycle';
import { checkArgument, checkOptions, FUNCTION, MILLISECONDS, NAME } from './options';
import { Scope } from './scope';
import type { RunResult } from './settle';
import { shared } from './shared';
import { ensureCarrier } from './trace';
import { newId } from './uuid';

export interface ScopedOptions {
  /** Private keys to copy into each call. Flagged keys are always copied. */
  readonly keep?: readonly AnyKey[];
  /** Milliseconds until the signal of each call aborts. */
  readonly timeout?: number;
}

/**
 * Returns a listener that runs each call in a scope of its own, for the messages of a connection. Each starts with the
 * id and flagged keys of the context that is active when `scoped()` is called, or with a new id if there is none.
 * It ends when `fn` returns, throws or settles, and `drain()` waits for it. The listener does not keep the request
 * alive. By default a call gets no private key and no deadline.
 *
 * @example
 * ```ts
 * import { EventEmitter } from 'node:events';
 * import { current, run, scoped } from 'throughline';
 *
 * const socket = new EventEmitter();
 * run({ id: 'connection-1' }, () => {
 *   socket.on('message', scoped('message', (text) => console.log(current()?.id, text)));
 * });
 * socket.emit('message', 'hello');
 * ```
 */
export function scoped<Self, Args extends unknown[], Result>(
  name: string,
  fn: (this: Self, ...args: Args) => Result,
  options?: ScopedOptions,
): (this: Self, ...args: Args) => RunResult<Result> {
  checkArgument('scoped()', 'the name', name, NAME);
  checkArgument('scoped()', 'the second argument', fn, FUNCTION);
  const { keep = [], timeout } = checkOptions('scoped()', options, { keep: KEYS, timeout: MILLISECONDS });

  // The closure below must not name `parent`, or it would hold it.
  const parent = readScope();
  const seed = parent && forkScope(parent, keep);
  const outerBaggage = findUntrustedBaggage(parent?.root.carrier);
  const origin = { kind: 'run', parent: undefined, name, cause: shared.spans?.active(parent) } as const;

  return function (...args) {
    return detach(() => {
      const scope = new Scope(seed?.id ?? newId());
      scope.label = name;
      if (seed !== undefined) scope.values = seed.values;
      if (outerBaggage !== undefined) ensureCarrier(scope).outerBaggage = outerBaggage;
      if (timeout !== undefined) setDeadline(scope, timeout);
      return startScope(
        scope,
        origin,
        endAfter(scope, () => fn.apply(this, args), trackWork(scope)),
      );
    });
  };
}
