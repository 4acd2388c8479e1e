import { setDeadline } from './abort';
import { detach } from './detach';
import { newId } from './id';
import { endScope, startScope } from './lifecycle';
import type { Outcome } from './observer';
import { ANYTHING, checkArgument, checkOptions, FUNCTION, MILLISECONDS, NAME } from './options';
import { Scope } from './scope';
import { deserialize } from './serialize';
import { storage } from './shared';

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

/** A thenable is started inside the scope, and comes back as a native promise. */
export type RunResult<Result> = Result extends PromiseLike<unknown> ? Promise<Awaited<Result>> : Result;

const RUN_RULES = { id: NAME, name: NAME, timeout: MILLISECONDS, from: ANYTHING };
const SUCCEEDED: Outcome = { failed: false };

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as Partial<PromiseLike<unknown>> | null | undefined)?.then === 'function';
}

/** Calls `fn`, and then `finish` when it returns, throws or settles. */
export function settle<Result>(fn: () => Result, finish: (outcome: Outcome) => void): RunResult<Result> {
  const fail = (error: unknown): never => {
    finish({ failed: true, error });
    throw error;
  };
  const succeed = <Value>(value: Value): Value => {
    finish(SUCCEEDED);
    return value;
  };
  let result: Result;
  try {
    result = fn();
  } catch (error) {
    return fail(error);
  }
  if (!isThenable(result)) return succeed(result) as RunResult<Result>;
  const thenable = result;
  // A lazy thenable starts its work in then(), and may call back from any context.
  const promise =
    thenable instanceof Promise
      ? thenable
      : new Promise((resolve, reject) => void thenable.then(resolve, reject));
  return promise.then(succeed, fail) as RunResult<Result>;
}

export function runToEnd<Result>(scope: Scope, fn: () => Result): RunResult<Result> {
  return settle(fn, (outcome) => {
    if (!scope.endsWithRoot) endScope(scope, outcome);
  });
}

function runIn<Result>(
  scope: Scope,
  parent: Scope | undefined,
  { name, timeout }: RunOptions,
  fn: () => Result,
): RunResult<Result> {
  if (name !== undefined) scope.label = name;
  if (timeout !== undefined) setDeadline(scope, timeout);
  return startScope(scope, { kind: 'run', parent, name }, () => runToEnd(scope, fn));
}

/** Runs `fn` in a new scope, for a job, a message or a test. A nested scope starts with a copy of its parent's values. */
export function run<Result>(fn: () => Result): RunResult<Result>;
export function run<Result>(options: RunOptions | undefined, fn: () => Result): RunResult<Result>;
export function run<Result>(
  first: RunOptions | undefined | (() => Result),
  second?: () => Result,
): RunResult<Result> {
  const [options, fn] = typeof first === 'function' ? [undefined, first] : [first, second!];
  const settings = checkOptions('run()', options, RUN_RULES);
  checkArgument('run()', 'the last argument', fn, FUNCTION);

  if ('from' in settings)
    return detach(() => runIn(deserialize(settings.from, settings.id), undefined, settings, fn));
  const parent = storage.getStore();
  return runIn(new Scope(settings.id ?? parent?.id ?? newId(), parent), parent, settings, fn);
}
