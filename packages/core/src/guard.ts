import { reportOnce } from './report';

/**
 * Wraps a user's callback so that its failure never reaches the application. A throw or a rejection is reported once,
 * with `failure` as the message, and counts as no result.
 *
 * Nothing waits for a promise, and it would pass for `true`, so it counts as no result too. Give `onPromise`, the
 * message for that, where the result matters.
 */
export function guard<Args extends unknown[], Result>(
  fn: (...args: Args) => Result,
  failure: string,
  onPromise?: string,
): (...args: Args) => Result | undefined {
  const fail = (error: unknown): void => reportOnce(failure, error);
  return (...args) => {
    try {
      const result = fn(...args);
      if (!(result instanceof Promise)) return result;
      result.catch(fail);
      if (onPromise !== undefined) reportOnce(onPromise);
    } catch (error) {
      fail(error);
    }
    return undefined;
  };
}
