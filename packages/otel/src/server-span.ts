import type { TLSSocket } from 'node:tls';
import type { Attributes, Context, Histogram, Span } from '@opentelemetry/api';
import type { Origin, Outcome, Scope } from '@throughline/core/internal';
import { openedOf, type Opened } from './active';
import { adoptionFor, holdOpen, type Adoption } from './adopt';
import { SpanKind, trace } from './api';
import { addBlockEvents } from './block-events';
import { httpErrorType, portFor, spanName, type Conventions } from './conventions';
import { markFailed } from './failure';
import { addKeys } from './key-attributes';
import { opened, senderContext } from './opened';
import { OwnedContext } from './owned-context';
import { endSpan, startSpan } from './tracer';

type RequestOrigin = Extract<Origin, { kind: 'request' }>;

const HOST = /^(?:\[([^\]]+)\]|([^:]+))(?::(\d{1,5}))?$/;

function schemeOf({ request }: RequestOrigin): string {
  const secure =
    'httpVersion' in request
      ? (request.socket as Partial<TLSSocket>).encrypted
      : request.url.startsWith('https:');
  return secure ? 'https' : 'http';
}

function protocolOf({ request }: RequestOrigin): string | undefined {
  if (!('httpVersion' in request)) return undefined;
  return request.httpVersion === '2.0' ? '2' : request.httpVersion;
}

/** What is worth reading only for a span that is recorded. */
function describeRequest(
  span: Span,
  scope: Scope,
  origin: RequestOrigin,
  scheme: string,
  { redact }: Conventions,
): void {
  const { request } = origin;
  const url = scope.url!;
  const query = url.indexOf('?') + 1;
  if (query > 0) span.setAttribute('url.query', redact(url.slice(query)));

  const authority =
    'httpVersion' in request
      ? (origin.header('host') ?? origin.header(':authority'))
      : new URL(request.url).host;
  const host = HOST.exec(authority ?? '');
  if (host !== null) {
    span.setAttribute('server.address', host[1] ?? host[2]!);
    span.setAttribute('server.port', portFor(scheme, host[3]));
  }
  if (!('httpVersion' in request)) return;
  span.setAttribute('network.protocol.version', protocolOf(origin)!);
  const { remoteAddress } = request.socket;
  if (remoteAddress === undefined) return;
  span.setAttribute('client.address', remoteAddress);
  span.setAttribute('network.peer.address', remoteAddress);
}

function describeResponse(span: Span, scope: Scope, method: string, outcome: Outcome): void {
  addKeys(span, openedOf(scope)!.innermost ?? scope);
  addBlockEvents(span, scope);
  if (scope.route !== undefined) {
    span.updateName(spanName(method, scope.route));
    span.setAttribute('http.route', scope.route);
  }
  if (outcome.status !== undefined) span.setAttribute('http.response.status_code', outcome.status);
  const errorType = httpErrorType(outcome, 500);
  if (errorType !== undefined) markFailed(span, errorType, outcome);
}

/** Starts the clock, and returns the function that records the duration. */
function measure(histogram: Histogram, scope: Scope, attributes: Attributes): (outcome: Outcome) => void {
  const start = performance.now();
  return (outcome) => {
    const errorType = httpErrorType(outcome, 500);
    if (scope.route !== undefined) attributes['http.route'] = scope.route;
    if (outcome.status !== undefined) attributes['http.response.status_code'] = outcome.status;
    if (errorType !== undefined) attributes['error.type'] = errorType;
    histogram.record((performance.now() - start) / 1000, attributes);
  };
}

// The two below are apart from openRequest(), so that their closures cannot hold the request.
function openAdopted(scope: Scope, method: string, { context, span }: Adoption): Opened {
  const entered = new OwnedContext(context, scope, span);
  if (!span?.isRecording()) return opened(scope, entered);
  return opened(scope, entered, (outcome) => describeResponse(span, scope, method, outcome), holdOpen(span));
}

function openOwn(
  scope: Scope,
  method: string,
  entered: Context,
  record?: (outcome: Outcome) => void,
): Opened {
  const span = trace.getSpan(entered);
  if (!span?.isRecording()) return opened(scope, entered, record);
  function describe(outcome: Outcome): void {
    describeResponse(span!, scope, method, outcome);
    record?.(outcome);
  }
  return opened(scope, entered, describe, () => endSpan(span));
}

/** A request's parent is its sender and nothing else: whatever is active here may be another request's. */
export function openRequest(
  scope: Scope,
  origin: RequestOrigin,
  conventions: Conventions,
  duration: Histogram | undefined,
): Opened {
  const method = conventions.method(scope.httpMethod!);
  const adoption = adoptionFor(scope, origin.request);
  if (adoption !== undefined) return openAdopted(scope, method, adoption);

  const scheme = schemeOf(origin);
  const attributes: Attributes = {
    'http.request.method': method,
    'url.scheme': scheme,
    'url.path': scope.path,
  };
  const userAgent = origin.header('user-agent');
  if (userAgent !== undefined) attributes['user_agent.original'] = userAgent;
  if (scope.route !== undefined) attributes['http.route'] = scope.route;
  if (method !== scope.httpMethod) attributes['http.request.method_original'] = scope.httpMethod;

  const parent = senderContext(scope);
  const span = startSpan(spanName(method, scope.route), { kind: SpanKind.SERVER, attributes }, parent);
  if (span?.isRecording()) describeRequest(span, scope, origin, scheme, conventions);

  let record: ReturnType<typeof measure> | undefined;
  if (duration !== undefined) {
    const dimensions: Attributes = { 'http.request.method': method, 'url.scheme': scheme };
    const protocol = protocolOf(origin);
    if (protocol !== undefined) dimensions['network.protocol.version'] = protocol;
    record = measure(duration, scope, dimensions);
  }
  return openOwn(scope, method, new OwnedContext(parent, scope, span), record);
}
