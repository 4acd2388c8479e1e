import { emptySnapshot, enter } from './enter';
import { checkArgument, FUNCTION } from './options';
import { reportMoved } from './report';

function reportStoresKept(): void {
  reportMoved(
    "Node's storage of AsyncLocalStorage values",
    "detach() leaves our context, but not other libraries' stores",
  );
}

/**
 * Runs `fn` now, in no request and no other store: for pools, caches and timers that a request happens to create.
 *
 * @example
 * ```ts
 * import { current, detach, run } from 'throughline';
 *
 * run(() => {
 *   detach(() => setTimeout(() => console.log(current()), 1)); // undefined
 * });
 * ```
 */
export function detach<Result>(fn: () => Result): Result {
  checkArgument('detach()', 'the argument', fn, FUNCTION);
  return enter(undefined, emptySnapshot(reportStoresKept), fn);
}
