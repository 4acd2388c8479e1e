import { enter, snapshot } from './enter';
import { isGenerator, wrapGenerator } from './generator';
import { checkArgument, FUNCTION } from './options';
import { storage } from './shared';

/**
 * Returns a function that runs `fn` in the context that is active when `bind()` is called, whoever calls it later.
 * Other AsyncLocalStorage stores are restored too. A generator that `fn` returns resumes in that context.
 *
 * @example
 * ```ts
 * import { bind, current, run } from 'throughline';
 *
 * const callback = run({ id: 'a' }, () => bind(() => console.log(current()?.id)));
 * run({ id: 'b' }, callback); // a
 * ```
 */
export function bind<Fn extends (...args: never) => unknown>(fn: Fn): Fn {
  checkArgument('bind()', 'the argument', fn, FUNCTION);
  const scope = storage.getStore();
  const stores = snapshot();
  function bound(this: unknown, ...args: unknown[]): unknown {
    const result = enter(scope, stores, fn, this, args);
    return isGenerator(result) ? wrapGenerator(result, (resume) => enter(scope, stores, resume)) : result;
  }
  // Express and others tell kinds of callback apart by their number of parameters.
  if (fn.length !== 0) Object.defineProperty(bound, 'length', { value: fn.length });
  return bound as unknown as Fn;
}
