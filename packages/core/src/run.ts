import { followRequest, setDeadline } from './abort';
import { detach } from './detach';
import { endAfter, prepareStart, startScope } from './lifecycle';
import { ANYTHING, checkArgument, checkOptions, FUNCTION, MILLISECONDS, NAME } from './options';
import { Scope } from './scope';
import { deserialize } from './serialize';
import type { RunResult } from './settle';
import { getRun, storage } from './shared';
import { newId } from './uuid';

export interface RunOptions {
  /** By default the id of the context around it, or a new one. */
  readonly id?: string;
  /** By default the name of the context around it, or `run`. */
  readonly name?: string;
  /** Milliseconds until the scope's signal aborts. By default there is no deadline. */
  readonly timeout?: number;
  /**
   * What `serialize()` gave, or that as JSON. The scope then inherits nothing from the context around it, even if
   * the record is `undefined` or damaged.
   */
  readonly from?: unknown;
}

const RUN_RULES = { id: NAME, name: NAME, timeout: MILLISECONDS, from: ANYTHING };

/** Apart from `run()`, so that its frame has left the stack when `fn` runs: scopes may nest a thousand deep. */
function planRun<Result>(options: RunOptions | undefined, fn: () => Result): () => RunResult<Result> {
  const settings = checkOptions('run()', options, RUN_RULES);
  checkArgument('run()', 'the last argument', fn, FUNCTION);

  const { id, name, timeout } = settings;
  const fresh = 'from' in settings;
  const parent = fresh ? undefined : storage.getStore();
  const scope = fresh ? deserialize(settings.from, id) : new Scope(id ?? parent?.id ?? newId(), parent);
  if (name !== undefined) scope.label = name;
  if (parent?.ended) followRequest(scope);
  if (timeout !== undefined) setDeadline(scope, timeout);
  const origin = { kind: 'run', parent: scope.parent, name } as const;
  const body = endAfter(scope, fn);
  if (fresh) return () => detach(() => startScope(scope, origin, body));
  // An exception from here stays in the same request, so enter() need not hide it from crash handlers.
  return getRun().bind(storage, scope, prepareStart(scope, origin, body)) as () => RunResult<Result>;
}

/**
 * Runs `fn` in a new scope, for a job, a message or a test, and returns what it returns. The scope ends when `fn`
 * returns, throws or settles, or when a generator that it returns is done. By default a nested scope has its parent's
 * id, name and signal, and a copy of its values; any other has a new id and no deadline.
 *
 * @example
 * ```ts
 * import { setTimeout as sleep } from 'node:timers/promises';
 * import { current, run } from 'throughline';
 *
 * await run({ name: 'import', timeout: 5000 }, async () => {
 *   await sleep(10, undefined, { signal: current()?.signal });
 *   console.log(current()?.name);
 * });
 * ```
 */
export function run<Result>(fn: () => Result): RunResult<Result>;
export function run<Result>(options: RunOptions | undefined, fn: () => Result): RunResult<Result>;
export function run<Result>(
  first: RunOptions | undefined | (() => Result),
  second?: () => Result,
): RunResult<Result> {
  return typeof first === 'function' ? planRun(undefined, first)() : planRun(first, second!)();
}
