import { readScope } from './context';
import { detach } from './detach';
import { trackWork } from './drain';
import { forkScope, KEYS, type AnyKey } from './fork';
import { endAfter, startScope } from './lifecycle';
import { checkArgument, checkOptions, FUNCTION, NAME } from './options';
import { report } from './report';
import type { Scope } from './scope';
import { shared } from './shared';
import { ensureCarrier } from './trace';

export interface BackgroundOptions {
  /** Private keys to copy into the work. Flagged keys are always copied. */
  readonly keep?: readonly AnyKey[];
}

// Apart from background(), so that these closures cannot hold the parent.
function createBody(scope: Scope, fn: () => unknown): () => Promise<void> {
  const work = endAfter(scope, async () => {
    await fn();
  });
  const fail = (error: unknown): void =>
    report(`Background work "${scope.name}" of request ${scope.id} failed.`, error);
  return () => {
    const done = trackWork(scope);
    const working = work();
    // The caller may keep the promise, which must not keep the scope.
    return detach(() => working.catch(fail).then(done));
  };
}

/**
 * Starts work that outlives the response on purpose. It has the request's id, its flagged keys and a signal of its
 * own, and does not keep the request alive. A failure goes to stderr; the promise that is returned never rejects.
 * By default it gets no private key: list those that it needs in `keep`.
 *
 * @example
 * ```ts
 * import { background, key, run } from 'throughline';
 *
 * const user = key<string>('user');
 * run(() => {
 *   user.set('ada');
 *   void background('audit', () => console.log(user.get()), { keep: [user] });
 * });
 * ```
 */
export function background(name: string, fn: () => unknown, options?: BackgroundOptions): Promise<void> {
  checkArgument('background()', 'the name', name, NAME);
  checkArgument('background()', 'the second argument', fn, FUNCTION);
  const { keep = [] } = checkOptions('background()', options, { keep: KEYS });

  const parent = readScope();
  const scope = forkScope(parent, keep);
  scope.label = name;
  scope.carrier = parent && ensureCarrier(parent);
  const origin = { kind: 'background', parent: parent?.base, cause: shared.spans?.active(parent) } as const;
  return detach(() => startScope(scope, origin, createBody(scope, fn)));
}
