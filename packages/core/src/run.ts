import { setDeadline } from './abort';
import { detach } from './detach';
import { endScope, opening, startScope } from './lifecycle';
import { ANYTHING, checkArgument, checkOptions, FUNCTION, MILLISECONDS, NAME } from './options';
import { Scope } from './scope';
import { deserialize } from './serialize';
import { settle, type RunResult } from './settle';
import { storage } from './shared';
import { newId } from './uuid';

export interface RunOptions {
  /** By default the id of the context around it, or a new one. */
  readonly id?: string;
  readonly name?: string;
  /** Milliseconds until the scope's signal aborts. */
  readonly timeout?: number;
  /**
   * What `serialize()` gave, or that as JSON. The scope then inherits nothing from the context around it, even if
   * the record is `undefined` or damaged.
   */
  readonly from?: unknown;
}

const RUN_RULES = { id: NAME, name: NAME, timeout: MILLISECONDS, from: ANYTHING };

/** Gives the function that calls `fn` and ends the scope after it. Being bound, it adds no frame to the stack. */
export function endingWith<Result>(scope: Scope, fn: () => Result): () => RunResult<Result> {
  return (settle<Result>).bind(undefined, fn, (outcome) => {
    if (!scope.endsWithRoot) endScope(scope, outcome);
  });
}

/** Apart from `run()`, so that its frame has left the stack when `fn` runs: scopes may nest a thousand deep. */
function planRun<Result>(options: RunOptions | undefined, fn: () => Result): () => RunResult<Result> {
  const settings = checkOptions('run()', options, RUN_RULES);
  checkArgument('run()', 'the last argument', fn, FUNCTION);

  const { id, name, timeout } = settings;
  const fresh = 'from' in settings;
  const parent = fresh ? undefined : storage.getStore();
  const scope = fresh ? deserialize(settings.from, id) : new Scope(id ?? parent?.id ?? newId(), parent);
  if (name !== undefined) scope.label = name;
  if (timeout !== undefined) setDeadline(scope, timeout);
  const origin = { kind: 'run', parent, name } as const;
  const body = endingWith(scope, fn);
  if (fresh) return () => detach(() => startScope(scope, origin, body));
  // What this throws lands in no other request, so it needs none of the care that enter() takes.
  return (storage.run<RunResult<Result>, []>).bind(storage, scope, opening(scope, origin, body));
}

/** Runs `fn` in a new scope, for a job, a message or a test. A nested scope starts with a copy of its parent's values. */
export function run<Result>(fn: () => Result): RunResult<Result>;
export function run<Result>(options: RunOptions | undefined, fn: () => Result): RunResult<Result>;
export function run<Result>(
  first: RunOptions | undefined | (() => Result),
  second?: () => Result,
): RunResult<Result> {
  return typeof first === 'function' ? planRun(undefined, first)() : planRun(first, second!)();
}
