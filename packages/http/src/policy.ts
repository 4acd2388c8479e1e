import {
  isSafeId,
  MAX_ID_LENGTH,
  newId,
  pathOf,
  reportOnce,
  Scope,
  setDeadline,
  type Origin,
} from '@throughline/core/internal';
import { checkRequestOptions, type RequestContextOptions } from './options';

export type RequestOrigin = Extract<Origin, { kind: 'request' }>;

/** The options, checked and turned into the decisions that each request needs. */
export interface Policy<Req> {
  /** The response header for the id, if it is echoed. */
  readonly echoHeader: string | undefined;
  readonly setKeys: ((request: Req) => void) | undefined;
  /** A scope for the request, or `undefined` if it is skipped. */
  admit(request: Req, origin: RequestOrigin, method: string, url: string): Scope | undefined;
}

/** A user's function must not fail the request: on a failure it counts as having returned nothing. */
function guarded<Req, Result>(
  option: string,
  fn: (request: Req) => Result,
): (request: Req) => Result | undefined {
  const fail = (error: unknown): void =>
    reportOnce(`The option "${option}" failed. Requests are served without it.`, error);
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

function predicate<Req>(
  option: string,
  value: boolean | ((request: Req) => boolean),
): (request: Req) => unknown {
  return typeof value === 'boolean' ? () => value : guarded(option, value);
}

function idGenerator<Req>(generateId: ((request: Req) => string) | undefined): (request: Req) => string {
  if (generateId === undefined) return newId;
  const generate = guarded('generateId', (request: Req) => {
    const id = generateId(request);
    if (isSafeId(id)) return id;
    throw new TypeError(
      `It must return a string of 1 to ${MAX_ID_LENGTH} characters from A-Za-z0-9._:=/+@-.`,
    );
  });
  return (request) => generate(request) ?? newId();
}

function skipRule<Req>(skip: RequestContextOptions<Req>['skip']): (request: Req, url: string) => unknown {
  if (typeof skip !== 'object') return predicate('skip', skip ?? false);
  const withoutLastSlash = (path: string): string => (path.endsWith('/') ? path.slice(0, -1) : path);
  const paths = new Set(skip.map((path) => withoutLastSlash(path.trim())));
  return (_, url) => paths.has(withoutLastSlash(pathOf(url)));
}

export function createPolicy<Req>(
  caller: string,
  options: RequestContextOptions<Req> | undefined,
): Policy<Req> {
  const settings = checkRequestOptions(caller, options);
  const { echo = true, timeout, setKeys } = settings;
  const header = (settings.header ?? 'x-request-id').trim().toLowerCase();
  const skips = skipRule(settings.skip);
  const trustsId = predicate('trustId', settings.trustId ?? true);
  const generateId = idGenerator(settings.generateId);

  return {
    echoHeader: echo ? header : undefined,
    setKeys: setKeys && guarded('setKeys', setKeys),
    admit(request, origin, method, url) {
      if (skips(request, url)) return undefined;
      const sent = origin.header(header);
      const scope = new Scope(isSafeId(sent) && trustsId(request) ? sent : generateId(request));
      scope.httpMethod = method;
      scope.url = url;
      if (timeout !== undefined) setDeadline(scope, timeout);
      return scope;
    },
  };
}
