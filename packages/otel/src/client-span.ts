import type { Attributes, Span } from '@opentelemetry/api';
import type { Call, ClientSpan, Scope, SpanIds } from '@throughline/core/internal';
import { activeContext } from './active';
import { propagation, ROOT_CONTEXT, SpanKind, trace } from './api';
import { httpErrorType, portFor, spanName, type Conventions } from './conventions';
import { markFailed } from './failure';
import { addKeys } from './key-attributes';
import { closeSpan, reportFault, startSpan } from './tracer';

function describeAnswer(span: Span, outcome: Parameters<NonNullable<ClientSpan['end']>>[0]): void {
  const { status, cancelled, aborted, failed } = outcome;
  if (status !== undefined) span.setAttribute('http.response.status_code', status);
  // A call that its caller cancelled, as a client does to follow a redirect, is judged by its status alone.
  if (cancelled && status === undefined) return;
  const judged = cancelled ? { status, failed: false } : { ...outcome, aborted: aborted || failed };
  const errorType = httpErrorType(judged, 400);
  if (errorType !== undefined) markFailed(span, errorType, judged);
}

/** The span that another instrumentation has made for this call, and named in headers such as B3's. */
function findInjectedSpan({ headers }: Call, parent: SpanIds): SpanIds | undefined {
  try {
    const ids = trace.getSpanContext(propagation.extract(ROOT_CONTEXT, headers?.() ?? {}));
    return ids?.traceId === parent.traceId ? { ...ids, traceState: parent.traceState } : undefined;
  } catch (error) {
    reportFault(error);
    return undefined;
  }
}

export function startCall(
  scope: Scope | undefined,
  call: Call,
  conventions: Conventions,
): ClientSpan | undefined {
  const parent = activeContext(scope);
  const parentIds = trace.getSpanContext(parent);
  if (parentIds === undefined) return undefined;
  const injected = findInjectedSpan(call, parentIds);
  if (injected !== undefined) return { ids: injected };

  const { method: sent, url } = call;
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
