import {
  acceptBaggage,
  Carrier,
  ID_FIELD,
  isSafeId,
  MAX_ID_LENGTH,
  newId,
  pathOf,
  Scope,
  setDeadline,
  VOUCHED_FIELD,
  type Origin,
} from '@throughline/core/internal';
import { guarded } from './guarded';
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
  const header = (settings.header ?? ID_FIELD).trim().toLowerCase();
  const skips = skipRule(settings.skip);
  const trustsId = predicate('trustId', settings.trustId ?? true);
  const trustsBaggage = predicate('trustBaggage', settings.trustBaggage ?? false);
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
