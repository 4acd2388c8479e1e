import {
  acceptBaggage,
  Carrier,
  guard,
  isSafeId,
  MAX_ID_LENGTH,
  newId,
  extractPath,
  Scope,
  setDeadline,
  VOUCHED_FIELD,
  type Origin,
} from '@throughline/core/internal';
import { noteMiddlewareOptions } from './option-conflicts';
import { checkRequestOptions, DEFAULTS, type RequestContextOptions } from './options';

export type RequestOrigin = Extract<Origin, { kind: 'request' }>;

/** The options, checked and turned into the decisions that each request needs. */
export interface Policy<Req> {
  /** The response header for the id, if it is echoed. */
  readonly echoHeader: string | undefined;
  readonly setKeys: ((request: Req) => void) | undefined;
  /** A scope for the request, or `undefined` if it is skipped. */
  createScope(request: Req, origin: RequestOrigin, method: string, url: string): Scope | undefined;
}

function guardOption<Req, Result>(
  option: string,
  fn: (request: Req) => Result,
): (request: Req) => Result | undefined {
  return guard(
    fn,
    `The option "${option}" failed. Requests are served without it.`,
    `The option "${option}" returned a promise, which nothing waits for. Make it synchronous, or move the work to a middleware.`,
  );
}

function predicate<Req>(
  option: string,
  value: boolean | ((request: Req) => boolean),
): (request: Req) => unknown {
  return typeof value === 'boolean' ? () => value : guardOption(option, value);
}

function idGenerator<Req>(generateId: ((request: Req) => string) | undefined): (request: Req) => string {
  if (generateId === undefined) return newId;
  const generate = guardOption('generateId', (request: Req) => {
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
  return (_, url) => paths.has(withoutLastSlash(extractPath(url)));
}

export function compilePolicy<Req>(settings: RequestContextOptions<Req>): Policy<Req> {
  const { header = DEFAULTS.header, echo = DEFAULTS.echo, timeout, setKeys } = settings;
  const skips = skipRule(settings.skip);
  const trustsId = predicate('trustId', settings.trustId ?? DEFAULTS.trustId);
  const trustsBaggage = predicate('trustBaggage', settings.trustBaggage ?? DEFAULTS.trustBaggage);
  const generateId = idGenerator(settings.generateId);

  return {
    echoHeader: echo ? header : undefined,
    setKeys: setKeys && guardOption('setKeys', setKeys),
    createScope(request, origin, method, url) {
      if (skips(request, url)) return undefined;
      const sent = origin.header(header);
      const scope = new Scope(isSafeId(sent) && trustsId(request) ? sent : generateId(request));
      scope.httpMethod = method;
      scope.url = url;
      const traceparent = origin.header('traceparent');
      const baggage = origin.header('baggage');
      if (traceparent !== undefined || baggage !== undefined) {
        scope.carrier = new Carrier(traceparent, origin.header('tracestate'), baggage);
        if (baggage !== undefined && trustsBaggage(request))
          acceptBaggage(scope, origin.header(VOUCHED_FIELD));
      }
      if (timeout !== undefined) setDeadline(scope, timeout);
      return scope;
    },
  };
}

/** The policy of a middleware or plugin. `caller` is the name that errors give. */
export function createPolicy<Req>(
  caller: string,
  options: RequestContextOptions<Req> | undefined,
): Policy<Req> {
  const settings = checkRequestOptions(caller, options);
  noteMiddlewareOptions({ caller, settings });
  return compilePolicy(settings);
}
