// Every call into the user's SDK that can run the user's code: samplers, processors, exporters.
import type { AsyncResource } from 'node:async_hooks';
import type { Context, Span, SpanOptions, Tracer, TracerProvider } from '@opentelemetry/api';
import { detach, reportOnce, snapshot } from '@throughline/core/internal';
import { readValidIds } from './active';
import { LIBRARY, SUPPRESSED, trace } from './api';
import { noteSdk } from './sdk-errors';

let provider: TracerProvider | undefined;
let tracer: Tracer;
let noContext: AsyncResource | undefined;

export function reportFault(error: unknown): void {
  reportOnce(
    'OpenTelemetry threw, so a span or a measurement was lost. The application is not affected.',
    error,
  );
}

/** Gives `undefined` if there is no SDK, if it fails, or if tracing is suppressed. */
export function startSpan(name: string, options: SpanOptions, parent: Context): Span | undefined {
  if (parent.getValue(SUPPRESSED) === true) return undefined;
  try {
    // Looked up each time, as the SDK may be registered after bridge().
    const registered = trace.getTracerProvider();
    if (registered !== provider) tracer = registered.getTracer(LIBRARY);
    provider = registered;
    const span = tracer.startSpan(name, options, parent);
    // With no SDK, the API hands back the parent's ids, or invalid ones.
    const ids = readValidIds(span);
    if (ids !== undefined && ids.spanId !== trace.getSpan(parent)?.spanContext().spanId) {
      noteSdk();
      return span;
    }
    reportOnce(
      'No OpenTelemetry SDK is registered, so no spans are made. Fix: call new NodeTracerProvider().register() (SDK 2) ' +
        'or trace.setGlobalTracerProvider(provider) at start-up. If you do, install the @opentelemetry/api version that the SDK uses.',
    );
  } catch (error) {
    reportFault(error);
  }
  return undefined;
}

/** Ends it outside any request: the exporter's timers and sockets must not carry the one that started them. */
function endSpan(span: Span): void {
  try {
    (noContext ??= detach(snapshot)).runInAsyncScope(span.end, span);
  } catch (error) {
    reportFault(error);
  }
}

/** Describes a span and ends it, unless it has ended or was never recorded. */
export function closeSpan(span: Span, describe: () => void): void {
  if (!span.isRecording()) return;
  try {
    describe();
  } catch (error) {
    reportFault(error);
  }
  endSpan(span);
}
