// The attributes of a server span.
import type { TLSSocket } from 'node:tls';
import type { Attributes, Span } from '@opentelemetry/api';
import type { Outcome, Scope, SpanOrigin } from '@throughline/core/internal';
import { addBlockEvents } from './block-events';
import { httpErrorType, portFor, spanName, type Conventions } from './conventions';
import { markFailed } from './failure';
import { addKeys } from './key-attributes';
import { findQuery } from './redact-span';

export type RequestOrigin = Extract<SpanOrigin, { kind: 'request' }>;

const HOST = /^(?:\[([^\]]+)\]|([^:]+))(?::(\d{1,5}))?$/;

export function readScheme({ request }: RequestOrigin): string {
  const secure =
    'httpVersion' in request
      ? (request.socket as Partial<TLSSocket> | undefined)?.encrypted
      : request.url.startsWith('https:');
  return secure ? 'https' : 'http';
}

export function readHttpVersion({ request }: RequestOrigin): string | undefined {
  if (!('httpVersion' in request)) return undefined;
  return request.httpVersion === '2.0' ? '2' : request.httpVersion;
}

/** What a sampler gets to see. */
export function buildStartAttributes(scope: Scope, origin: RequestOrigin, method: string): Attributes {
  const attributes: Attributes = {
    'http.request.method': method,
    'url.scheme': readScheme(origin),
    'url.path': scope.path,
  };
  const userAgent = origin.header('user-agent');
  if (userAgent !== undefined) attributes['user_agent.original'] = userAgent;
  if (scope.route !== undefined) attributes['http.route'] = scope.route;
  if (method !== scope.httpMethod) attributes['http.request.method_original'] = scope.httpMethod;
  return attributes;
}

/** What is worth reading only for a span that is recorded. */
export function describeRequest(
  span: Span,
  scope: Scope,
  origin: RequestOrigin,
  { redact }: Conventions,
): void {
  const { request } = origin;
  const query = findQuery(scope.url!);
  if (query !== undefined) span.setAttribute('url.query', redact(query));

  const authority =
    'httpVersion' in request
      ? (origin.header('host') ?? origin.header(':authority'))
      : new URL(request.url).host;
  const host = HOST.exec(authority ?? '');
  if (host !== null) {
    span.setAttribute('server.address', host[1] ?? host[2]!);
    span.setAttribute('server.port', portFor(readScheme(origin), host[3]));
  }
  if (!('httpVersion' in request)) return;
  span.setAttribute('network.protocol.version', readHttpVersion(origin)!);
  const address = request.socket?.remoteAddress;
  if (address === undefined) return;
  span.setAttribute('client.address', address);
  span.setAttribute('network.peer.address', address);
}

export function describeResponse(span: Span, scope: Scope, conventions: Conventions, outcome: Outcome): void {
  addKeys(span, scope.innermost ?? scope);
  addBlockEvents(span, scope);
  if (scope.route !== undefined) {
    span.updateName(spanName(conventions.method(scope.httpMethod!), scope.route));
    span.setAttribute('http.route', scope.route);
  }
  if (outcome.status !== undefined) span.setAttribute('http.response.status_code', outcome.status);
  // The maker of an adopted span may end it before anything is known.
  else if (!outcome.aborted && !outcome.failed) return;
  const errorType = httpErrorType(outcome, 500);
  if (errorType !== undefined) markFailed(span, errorType, outcome);
}
