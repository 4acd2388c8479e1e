import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { BatchSpanProcessor, NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
import { pino } from 'pino';
import { key } from 'throughline';
import { pinoOptions } from 'throughline/logger';
import { watchLoop } from 'throughline/loop';
import { bridge } from 'throughline/otel';

export const tenant = key<string>('tenant', { log: true, span: true, propagate: true });
export const log = pino(pinoOptions());

/** Spans are exported if OTEL_EXPORTER_OTLP_ENDPOINT is set. Returns the function that sends the last of them. */
export function startTelemetry(): () => Promise<void> {
  const spanProcessors = process.env.OTEL_EXPORTER_OTLP_ENDPOINT
    ? [new BatchSpanProcessor(new OTLPTraceExporter())]
    : [];
  const provider = new NodeTracerProvider({ spanProcessors });
  provider.register();
  bridge();
  const watchdog = watchLoop({
    threshold: 250,
    onBlock: ({ duration, file, line }) => log.warn({ duration, file, line }, 'event loop blocked'),
  });
  return () => {
    watchdog.stop();
    return provider.shutdown();
  };
}
