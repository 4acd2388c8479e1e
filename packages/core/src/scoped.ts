import { setDeadline } from './abort';
import { readScope } from './context';
import { detach } from './detach';
import { startScope } from './lifecycle';
import { KEYS, offshootOf, type AnyKey } from './offshoot';
import { checkArgument, checkOptions, FUNCTION, MILLISECONDS, NAME } from './options';
import { endingWith } from './run';
import { Scope } from './scope';
import type { RunResult } from './settle';
import { shared } from './shared';
import { newId } from './uuid';

export interface ScopedOptions {
  /** Private keys to take along. Flagged keys always go. */
  readonly keep?: readonly AnyKey[];
  /** Milliseconds until the signal of each call aborts. */
  readonly timeout?: number;
}

/**
 * Returns a listener whose every call is a scope of its own, for the messages of a connection. Each starts with
 * today's id and flagged keys, and ends when `fn` returns, throws or settles. It keeps no hold on today's request.
 * Made outside any context, it gives each call a new id.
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
  const seed = parent && offshootOf(parent, keep);
  const origin = { kind: 'run', parent: undefined, name, cause: shared.spans?.active(parent) } as const;

  return function (...args) {
    return detach(() => {
      const scope = new Scope(seed?.id ?? newId());
      scope.label = name;
      if (seed !== undefined) scope.values = seed.values;
      if (timeout !== undefined) setDeadline(scope, timeout);
      return startScope(
        scope,
        origin,
        endingWith(scope, () => fn.apply(this, args)),
      );
    });
  };
}
