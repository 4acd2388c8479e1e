import type * as Api from '@opentelemetry/api';

function load(): typeof Api {
  try {
    return require('@opentelemetry/api');
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw cause;
    throw new Error(
      'throughline/otel needs @opentelemetry/api, which is not installed.\n' +
        'Fix: npm install @opentelemetry/sdk-node, which brings the version of the API that it needs.',
      { cause },
    );
  }
}

export const {
  context,
  createNoopMeter,
  diag,
  DiagLogLevel,
  INVALID_SPAN_CONTEXT,
  metrics,
  propagation,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
} = load();

/** The instrumentation scope of our spans and metrics. */
export const LIBRARY = 'throughline';

// Where the SDK and its instrumentations keep these in a context. The API does not export them.
export const HTTP_METADATA = Symbol.for('OpenTelemetry SDK Context Key RPC_METADATA');
export const SUPPRESSED = Symbol.for('OpenTelemetry SDK Context Key SUPPRESS_TRACING');
