import { reportOnce } from '@throughline/core/internal';

/** A user's function must not fail the request: on a failure it counts as having returned nothing. */
export function guarded<Req, Result>(
  option: string,
  fn: (request: Req) => Result,
  consequence: string = 'Requests are served without it.',
): (request: Req) => Result | undefined {
  const fail = (error: unknown): void => reportOnce(`The option "${option}" failed. ${consequence}`, error);
  return (request) => {
    try {
      const result = fn(request);
      if (!(result instanceof Promise)) return result;
      result.catch(fail);
      // A promise is truthy, so an async check would otherwise trust everybody.
      reportOnce(
        `The option "${option}" returned a promise, which nothing waits for. Make it synchronous, or move the work to a middleware.`,
      );
    } catch (error) {
      fail(error);
    }
    return undefined;
  };
}
