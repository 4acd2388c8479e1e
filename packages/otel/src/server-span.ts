import type { Attributes, Histogram, Span } from '@opentelemetry/api';
import type { Outcome, Scope } from '@throughline/core/internal';
import { adoptSpan } from './adopt';
import { ROOT_CONTEXT, SpanKind } from './api';
import { httpErrorType, spanName, type Conventions } from './conventions';
import {
  buildStartAttributes,
  describeRequest,
  describeResponse,
  readHttpVersion,
  readScheme,
  type RequestOrigin,
} from './describe-request';
import { claimServerSpan, findServerSpan } from './find-server-span';
import { contextWithParent, OwnedContext } from './owned-context';
import { createSpanState, type SpanState } from './span-state';
import { closeSpan, reportFault, startSpan } from './tracer';

type OnEnd = (outcome: Outcome) => void;

// The functions that make closures do not take the origin, so that no closure can hold the request.

/** Starts the clock, and returns the function that records the duration. */
function startTiming(histogram: Histogram, scope: Scope, attributes: Attributes): OnEnd {
  const start = performance.now();
  return (outcome) => {
    const errorType = httpErrorType(outcome, 500);
    if (scope.route !== undefined) attributes['http.route'] = scope.route;
    if (outcome.status !== undefined) attributes['http.response.status_code'] = outcome.status;
    if (errorType !== undefined) attributes['error.type'] = errorType;
    try {
      histogram.record((performance.now() - start) / 1000, attributes);
    } catch (error) {
      reportFault(error);
    }
  };
}

function endOwnSpan(span: Span, scope: Scope, conventions: Conventions, recordDuration?: OnEnd): OnEnd {
  return (outcome) => {
    recordDuration?.(outcome);
    closeSpan(span, () => describeResponse(span, scope, conventions, outcome));
  };
}

/** Starts as `first`, and adopts each server span that the framework makes active inside the request. */
function awaitFrameworkSpans(
  scope: Scope,
  response: RequestOrigin['response'],
  conventions: Conventions,
  first: SpanState,
): SpanState {
  const adopted: OnEnd[] = [];
  const state = createSpanState(first.context, (outcome) => {
    state.onSpanSet = response = undefined;
    first.end(outcome);
    for (const describe of adopted.splice(0)) describe(outcome);
  });
  state.onSpanSet = (context) => {
    try {
      const span = claimServerSpan(context);
      if (span === undefined) return;
      state.context = context;
      adopted.push(adoptSpan(span, scope, response, conventions));
    } catch (error) {
      reportFault(error);
    }
  };
  return state;
}

function buildDimensions(origin: RequestOrigin, method: string): Attributes {
  const dimensions: Attributes = { 'http.request.method': method, 'url.scheme': readScheme(origin) };
  const version = readHttpVersion(origin);
  if (version !== undefined) dimensions['network.protocol.version'] = version;
  return dimensions;
}

function openFirstSpan(
  scope: Scope,
  origin: RequestOrigin,
  conventions: Conventions,
  histogram: Histogram | undefined,
): SpanState {
  const found = findServerSpan(scope, origin.request);
  if (found !== undefined) {
    const { context, span } = found;
    const end = span?.isRecording() ? adoptSpan(span, scope, origin.response, conventions) : undefined;
    return createSpanState(new OwnedContext(context, scope, span), end);
  }

  const method = conventions.method(scope.httpMethod!);
  const recordDuration = histogram && startTiming(histogram, scope, buildDimensions(origin, method));
  if (origin.spanFollows)
    return createSpanState(new OwnedContext(ROOT_CONTEXT, scope, undefined), recordDuration);

  // A request's parent is its sender and nothing else: whatever is active here may be another request's.
  const parent = contextWithParent(scope.carrier?.sender, true);
  const options = { kind: SpanKind.SERVER, attributes: buildStartAttributes(scope, origin, method) };
  const span = startSpan(spanName(method, scope.route), options, parent);
  const context = new OwnedContext(parent, scope, span);
  if (!span?.isRecording()) return createSpanState(context, recordDuration);
  describeRequest(span, scope, origin, conventions);
  return createSpanState(context, endOwnSpan(span, scope, conventions, recordDuration));
}

export function openRequest(
  scope: Scope,
  origin: RequestOrigin,
  conventions: Conventions,
  histogram: Histogram | undefined,
): SpanState {
  const first = openFirstSpan(scope, origin, conventions, histogram);
  return origin.spanFollows ? awaitFrameworkSpans(scope, origin.response, conventions, first) : first;
}
