import type { Attributes, Span } from '@opentelemetry/api';
import type { Call, ClientSpan, Outcome, Scope } from '@throughline/core/internal';
import { activeContext } from './active';
import { SpanKind, trace } from './api';
import { httpErrorType, portFor, spanName, type Conventions } from './conventions';
import { markFailed } from './failure';
import { addKeys } from './key-attributes';
import { closeSpan, startSpan } from './tracer';

function describeAnswer(span: Span, outcome: Outcome): void {
  if (outcome.status !== undefined) span.setAttribute('http.response.status_code', outcome.status);
  // The conventions do not count a call that its caller cancelled as an error.
  if ((outcome.error as Error | undefined)?.name === 'AbortError') return;
  const errorType = httpErrorType({ ...outcome, aborted: outcome.aborted || outcome.failed }, 400);
  if (errorType !== undefined) markFailed(span, errorType, outcome);
}

export function startCall(
  scope: Scope | undefined,
  { method: sent, url }: Call,
  conventions: Conventions,
): ClientSpan | undefined {
  const parent = activeContext(scope);
  if (trace.getSpan(parent) === undefined) return undefined;
  const method = conventions.method(sent);
  const attributes: Attributes = {
    'http.request.method': method,
    'server.address': url.hostname.replace(/^\[|\]$/g, ''),
    'server.port': portFor(url.protocol.slice(0, -1), url.port),
    'url.full': url.origin + url.pathname + (url.search && `?${conventions.redact(url.search.slice(1))}`),
  };
  if (method !== sent) attributes['http.request.method_original'] = sent;
  const span = startSpan(spanName(method), { kind: SpanKind.CLIENT, attributes }, parent);
  if (span === undefined) return undefined;
  const ids = span.spanContext();
  if (!span.isRecording()) return { ids };
  if (scope !== undefined) addKeys(span, scope);
  return { ids, end: (outcome) => closeSpan(span, () => describeAnswer(span, outcome)) };
}
