import { enter, snapshot } from './enter';
import { checkArgument, FUNCTION } from './options';
import { storage } from './shared';

/** Returns a function that runs `fn` in today's context, whoever calls it. Other stores travel too. */
export function bind<Fn extends (...args: never) => unknown>(fn: Fn): Fn {
  checkArgument('bind()', 'the argument', fn, FUNCTION);
  const scope = storage.getStore();
  const stores = snapshot();
  function bound(this: unknown, ...args: unknown[]): unknown {
    return enter(scope, stores, fn, this, args);
  }
  // Express and others tell kinds of callback apart by their number of parameters.
  if (fn.length !== 0) Object.defineProperty(bound, 'length', { value: fn.length });
  return bound as unknown as Fn;
}
