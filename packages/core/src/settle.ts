import type { Outcome } from './observer';

/** A thenable is started inside the scope, and comes back as a native promise. */
export type RunResult<Result> = Result extends PromiseLike<unknown> ? Promise<Awaited<Result>> : Result;

const SUCCEEDED: Outcome = { failed: false };

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as Partial<PromiseLike<unknown>> | null | undefined)?.then === 'function';
}

type Finish = (outcome: Outcome) => void;

function fail(finish: Finish, error: unknown): never {
  finish({ failed: true, error });
  throw error;
}

function succeed<Value>(finish: Finish, value: Value): Value {
  finish(SUCCEEDED);
  return value;
}

function follow(thenable: PromiseLike<unknown>, finish: Finish): Promise<unknown> {
  // A lazy thenable starts its work in then(), and may call back from any context.
  const promise =
    thenable instanceof Promise
      ? thenable
      : new Promise((resolve, reject) => void thenable.then(resolve, reject));
  return promise.then(
    (value) => succeed(finish, value),
    (error: unknown) => fail(finish, error),
  );
}

/** Calls `fn`, and then `finish` when it returns, throws or settles. */
export function settle<Result>(fn: () => Result, finish: Finish): RunResult<Result> {
  let result: Result;
  try {
    result = fn();
  } catch (error) {
    return fail(finish, error);
  }
  return (isThenable(result) ? follow(result, finish) : succeed(finish, result)) as RunResult<Result>;
}
