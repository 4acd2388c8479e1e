import { enter, snapshot } from './enter';
import { isGenerator, wrapGenerator, type AnyGenerator } from './generator';
import type { Outcome } from './observer';
import { storage } from './shared';

/** A thenable is started inside the scope, and comes back as a native promise. */
export type RunResult<Result> = Result extends PromiseLike<unknown> ? Promise<Awaited<Result>> : Result;

type Finish = (outcome: Outcome, value?: unknown) => void;

const SUCCEEDED: Outcome = { failed: false };
const FAILED: Outcome = { failed: true };

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as Partial<PromiseLike<unknown>> | null | undefined)?.then === 'function';
}

function fail(finish: Finish, error: unknown): never {
  finish({ failed: true, error });
  throw error;
}

function succeed<Value>(finish: Finish, value: Value): Value {
  finish(SUCCEEDED, value);
  return value;
}

function followThenable(thenable: PromiseLike<unknown>, finish: Finish): Promise<unknown> {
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

function followGenerator(generator: AnyGenerator, finish: Finish, needsError: boolean): AnyGenerator {
  const scope = storage.getStore();
  const stores = snapshot();
  let finished = false;
  const afterStep: Finish = (outcome, step) => {
    if (finished || !(outcome.failed || (step as IteratorResult<unknown>).done)) return;
    finished = true;
    finish(outcome);
  };
  return wrapGenerator(generator, (resume) =>
    enter(scope, stores, settle, undefined, [resume, afterStep, needsError]),
  );
}

function follow(result: unknown, finish: Finish, needsError: boolean): unknown {
  if (isThenable(result)) return followThenable(result, finish);
  return isGenerator(result) ? followGenerator(result, finish, needsError) : succeed(finish, result);
}

/**
 * Calls `fn`, and then `finish` when it returns, throws or settles. A generator that it returns resumes in the present
 * context, and `finish` waits for its end.
 *
 * The only way to see what `fn` throws is to catch it and throw it again, and Node then prints our line above a crash,
 * not the user's. So without `needsError`, the outcome of a synchronous throw has no `error`.
 */
export function settle<Result>(
  fn: () => Result,
  finish: Finish,
  needsError: boolean = true,
): RunResult<Result> {
  let result: Result;
  if (needsError) {
    try {
      result = fn();
    } catch (error) {
      return fail(finish, error);
    }
  } else {
    let returned = false;
    try {
      result = fn();
      returned = true;
    } finally {
      if (!returned) finish(FAILED);
    }
  }
  return follow(result, finish, needsError) as RunResult<Result>;
}
