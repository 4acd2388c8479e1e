import { abortScope } from './abort';
import { checkOptions, MILLISECONDS } from './options';
import type { Scope } from './scope';
import { storage } from './shared';
import { getSlot } from './slot';
import type { Context } from './view';

export interface DrainOptions {
  /** Milliseconds to wait before the work's signals abort. The default is 10,000. */
  readonly timeout?: number;
}

export interface DrainResult {
  readonly unfinished: Array<Pick<Context, 'id' | 'name'>>;
}

const { pending, waiters } = getSlot('drain', 1, () => ({
  pending: new Set<Scope>(),
  waiters: new Set<() => void>(),
}));

/** Makes `drain()` wait for this scope, until the function that is returned is called. */
export function trackWork(scope: Scope): () => void {
  pending.add(scope);
  return () => {
    pending.delete(scope);
    for (const wake of waiters) wake();
  };
}

/**
 * For shutdown: waits for `background()` work and `scoped()` calls. After `timeout` milliseconds (10,000 by default)
 * it aborts the signals of what is left, and lists that in `unfinished`.
 *
 * @example
 * ```ts
 * import { setTimeout as sleep } from 'node:timers/promises';
 * import { background, drain } from 'throughline';
 *
 * void background('audit', () => sleep(10));
 * console.log(await drain({ timeout: 5000 })); // { unfinished: [] }
 * ```
 */
export async function drain(options?: DrainOptions): Promise<DrainResult> {
  const { timeout = 10_000 } = checkOptions('drain()', options, { timeout: MILLISECONDS });
  // A "shut down" message may itself be a scoped() call, which must not wait for its own end.
  const own = storage.getStore()?.root;
  const isIdle = (): boolean => pending.size === (own !== undefined && pending.has(own) ? 1 : 0);

  let isLate = false;
  let resume = (): void => {};
  const wake = (): void => resume();
  const timer = setTimeout(() => {
    isLate = true;
    wake();
  }, timeout);
  waiters.add(wake);
  while (!isIdle() && !isLate) await new Promise<void>((resolve) => (resume = resolve));
  waiters.delete(wake);
  clearTimeout(timer);

  const late = [...pending].filter((scope) => scope !== own);
  for (const scope of late) abortScope(scope, `drain() stopped waiting after ${timeout} ms.`, 'TimeoutError');
  return { unfinished: late.map(({ id, name }) => ({ id, name })) };
}
