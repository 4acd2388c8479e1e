// Reads OpenTelemetry's active span through the global slot of its API, so that the tracer need not import it.

const API_SLOT = Symbol.for('opentelemetry.js.api.1');
const SPAN_KEY = Symbol.for('OpenTelemetry Context Key SPAN');
const CLIENT_KIND = 2;

/** What the SDK's spans have beyond the API. One that is not sampled has neither field. */
export interface ClientSpan {
  readonly kind?: number;
  readonly attributes?: Readonly<Record<string, unknown>>;
}

interface Api {
  readonly context?: { active(): { getValue(key: symbol): ClientSpan | undefined } };
}

const seen = new WeakSet<ClientSpan>();

/** The active span, if it is a client's and has not been returned before. */
export function takeClientSpan(): ClientSpan | undefined {
  const span = (globalThis as { [API_SLOT]?: Api })[API_SLOT]?.context?.active().getValue(SPAN_KEY);
  if (span?.kind !== CLIENT_KIND || seen.has(span)) return undefined;
  seen.add(span);
  return span;
}
