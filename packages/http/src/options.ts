import {
  BOOLEAN,
  checkOptions,
  FUNCTION,
  ID_FIELD,
  MILLISECONDS,
  type Rule,
} from '@throughline/core/internal';

/** `Req` is the framework's own request. A function here that throws is reported once, and the request is served. */
export interface RequestContextOptions<Req> {
  /** The header that carries the id, in and out. The default is `x-request-id`. */
  readonly header?: string;
  /** Makes an id for a request that brings none, or a bad one. The default is a random UUID. */
  readonly generateId?: (request: Req) => string;
  /** Whether the response carries the id. The default is true. */
  readonly echo?: boolean;
  /** Whether to adopt the sender's id. The default is true. */
  readonly trustId?: boolean | ((request: Req) => boolean);
  /** Whether the sender's baggage may set keys flagged `propagate`. The default is false. */
  readonly trustBaggage?: boolean | ((request: Req) => boolean);
  /** Requests that get no context, such as health checks: exact paths, or a function. */
  readonly skip?: readonly string[] | ((request: Req) => boolean);
  /** Runs first in each new context, to set keys from the request. */
  readonly setKeys?: (request: Req) => void;
  /** Milliseconds until the context's signal aborts. */
  readonly timeout?: number;
}

export const DEFAULTS = { header: ID_FIELD, echo: true, trustId: true, trustBaggage: false } as const;

export const HEADER: Rule = {
  takes: 'a header name such as "x-request-id"',
  accepts: (value) => typeof value === 'string' && /^[\w!#$%&'*+.^`|~-]+$/.test(value.trim()),
};
const TRUST: Rule = {
  takes: 'true, false or a function of the request',
  accepts: (value) => BOOLEAN.accepts(value) || FUNCTION.accepts(value),
};
const SKIP: Rule = {
  takes: 'a function of the request, or an array of paths such as ["/health"]',
  accepts: (value) =>
    FUNCTION.accepts(value) ||
    (Array.isArray(value) && value.every((path) => typeof path === 'string' && path.trim().startsWith('/'))),
};

/** Catches a function that was mounted as it is, and so is given a request or an app in place of options. */
function checkCalledFirst(caller: string, options: object): void {
  if ('addHook' in options)
    throw new TypeError(
      `${caller}: this is no Fastify plugin. Fix: import requestContext from 'throughline/fastify'.`,
    );
  if ('socket' in options)
    throw new TypeError(`${caller}: it was mounted without being called. Fix: app.use(requestContext()).`);
}

/** Returns the options, with the header's name in lower case. */
export function checkRequestOptions<Req>(
  caller: string,
  options: RequestContextOptions<Req> | undefined,
): RequestContextOptions<Req> {
  checkCalledFirst(caller, Object(options));
  const settings = checkOptions(caller, options, {
    header: HEADER,
    generateId: FUNCTION,
    echo: BOOLEAN,
    trustId: TRUST,
    trustBaggage: TRUST,
    skip: SKIP,
    setKeys: FUNCTION,
    timeout: MILLISECONDS,
  });
  return { ...settings, header: settings.header?.trim().toLowerCase() };
}
