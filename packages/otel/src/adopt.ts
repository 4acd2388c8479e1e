// Where other code has made a request's server span, the bridge adds to that one. Its maker decides when it ends.
import { patch, reportMoved, type Outcome, type Scope, type SpanOrigin } from '@throughline/core/internal';
import type { Conventions } from './conventions';
import { describeResponse } from './describe-request';
import { findQuery, redactSpan } from './redact-span';
import type { SdkSpan } from './sdk-span';
import { reportFault } from './tracer';

/** Most makers end the span just before the request ends for us. */
function readOutcomeSoFar(scope: Scope, span: SdkSpan, response: SpanOrigin['response']): Outcome {
  const noted = span.attributes?.['http.response.status_code'] ?? span.attributes?.['http.status_code'];
  const status = response === undefined ? noted : response.headersSent ? response.statusCode : undefined;
  return {
    status: typeof status === 'number' ? status : undefined,
    aborted: scope.abort?.clientLeft,
    failed: scope.failure !== undefined,
    error: scope.failure?.error,
  };
}

function redactQuery(span: SdkSpan, scope: Scope, { redact }: Conventions): void {
  if (span.attributes !== undefined) return redactSpan(span, redact);
  const query = findQuery(scope.url!);
  if (query === undefined) return;
  span.setAttribute('url.query', redact(query));
  reportMoved("The `attributes` of OpenTelemetry's span", 'a query is redacted in url.query alone');
}

/** Describes the span once: as its maker ends it, or when the function that is returned is called. */
export function adoptSpan(
  span: SdkSpan,
  scope: Scope,
  response: SpanOrigin['response'],
  conventions: Conventions,
): (outcome?: Outcome) => void {
  let described = false;
  function describe(outcome?: Outcome): void {
    try {
      if (!span.isRecording()) return;
      if (!described)
        describeResponse(span, scope, conventions, outcome ?? readOutcomeSoFar(scope, span, response));
      // Each time, as the maker may have added to the span.
      redactQuery(span, scope, conventions);
    } catch (error) {
      reportFault(error);
    } finally {
      described = true;
      // Late work holds the scope, and must not hold the response.
      response = undefined;
    }
  }

  redactQuery(span, scope, conventions);
  try {
    const undo = patch(span, 'end', (end) => (time) => {
      undo();
      describe();
      end.call(span, time);
    });
  } catch {
    reportMoved("The `end` of OpenTelemetry's span", 'an adopted span that ends first has no keys');
  }
  return describe;
}
