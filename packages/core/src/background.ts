import { abortScope } from './abort';
import { readScope, type Context } from './context';
import { detach } from './detach';
import { startScope } from './lifecycle';
import { KEYS, offshootOf, type AnyKey } from './offshoot';
import { checkArgument, checkOptions, FUNCTION, MILLISECONDS, NAME } from './options';
import { report } from './report';
import { endingWith } from './run';
import type { Scope } from './scope';
import { shared } from './shared';
import { carrierOf } from './trace';

export interface BackgroundOptions {
  /** Private keys to take along. Flagged keys always go. */
  readonly keep?: readonly AnyKey[];
}

export interface DrainOptions {
  /** Milliseconds to wait before the work's signals abort. The default is 10,000. */
  readonly timeout?: number;
}

export interface DrainResult {
  readonly unfinished: Array<Pick<Context, 'id' | 'name'>>;
}

// Apart from background(), so that these closures cannot hold the parent.
function track(scope: Scope, work: Promise<unknown>): Promise<void> {
  const settled = work
    .catch((error: unknown) =>
      report(`Background work "${scope.name}" of request ${scope.id} failed.`, error),
    )
    .then(() => void shared.background.delete(scope));
  shared.background.set(scope, settled);
  return settled;
}

function bodyOf(scope: Scope, fn: () => unknown): () => Promise<unknown> {
  return async () => endingWith(scope, fn)();
}

/**
 * Starts work that outlives the response on purpose. It has the request's id, its flagged keys and a signal of its
 * own, and keeps no hold on the request. A failure goes to stderr; the promise that is returned never rejects.
 */
export function background(name: string, fn: () => unknown, options?: BackgroundOptions): Promise<void> {
  checkArgument('background()', 'the name', name, NAME);
  checkArgument('background()', 'the second argument', fn, FUNCTION);
  const { keep = [] } = checkOptions('background()', options, { keep: KEYS });

  const parent = readScope();
  const scope = offshootOf(parent, keep);
  scope.label = name;
  scope.carrier = parent && carrierOf(parent);
  const origin = { kind: 'background', parent, cause: shared.spans?.active(parent) } as const;
  return detach(() => track(scope, startScope(scope, origin, bodyOf(scope, fn))));
}

/** For shutdown: waits for background work, aborts its signals at the deadline, and says what did not finish. */
export async function drain(options?: DrainOptions): Promise<DrainResult> {
  const { timeout = 10_000 } = checkOptions('drain()', options, { timeout: MILLISECONDS });
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<'late'>((resolve) => {
    timer = setTimeout(resolve, timeout, 'late');
  });
  // Work may start more work, so look again after each wait.
  while (shared.background.size > 0) {
    if ((await Promise.race([deadline, Promise.all(shared.background.values())])) === 'late') break;
  }
  clearTimeout(timer);

  const late = [...shared.background.keys()];
  for (const scope of late) abortScope(scope, `drain() stopped waiting after ${timeout} ms.`, 'TimeoutError');
  return { unfinished: late.map(({ id, name }) => ({ id, name })) };
}
