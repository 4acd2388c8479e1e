import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { BatchSpanProcessor, NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
import { pino } from 'pino';
import { key } from 'throughline';
import { logRequests, pinoOptions } from 'throughline/logger';
import { watchLoop } from 'throughline/loop';
import { bridge } from 'throughline/otel';

export const tenant = key<string>('tenant', { log: true, span: true, propagate: true });
// Debug lines are written only for a request or job that fails.
export const log = pino(pinoOptions({ hold: { level: 'debug' } }));

/** Spans are exported if OTEL_EXPORTER_OTLP_ENDPOINT is set. Returns the function that sends the last of them. */
export function startTelemetry(): () => Promise<void> {
  const spanProcessors = process.env.OTEL_EXPORTER_OTLP_ENDPOINT
    ? [new BatchSpanProcessor(new OTLPTraceExporter())]
    : [];
  const provider = new NodeTracerProvider({ spanProcessors });
  provider.register();
  bridge({ keepQuery: ['from'] });
  logRequests(log);
  const watchdog = watchLoop({
    threshold: 250,
    onBlock: ({ duration, file, line }) => log.warn({ duration, file, line }, 'event loop blocked'),
  });
  return () => {
    watchdog.stop();
    return provider.shutdown();
  };
}
