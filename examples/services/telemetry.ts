// What each of the three processes does first.
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { ZipkinExporter } from '@opentelemetry/exporter-zipkin';
import { defaultResource, resourceFromAttributes } from '@opentelemetry/resources';
import { BatchSpanProcessor, NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
import pino, { type Logger } from 'pino';
import { pinoOptions } from 'throughline/logger';
import { bridge } from 'throughline/otel';

export function startTelemetry(service: string): Logger {
  // Both exporters take their address from the environment.
  const exporter = process.env.OTEL_EXPORTER_ZIPKIN_ENDPOINT ? new ZipkinExporter() : new OTLPTraceExporter();
  const provider = new NodeTracerProvider({
    resource: defaultResource().merge(resourceFromAttributes({ 'service.name': service })),
    spanProcessors: [new BatchSpanProcessor(exporter, { scheduledDelayMillis: 100 })],
  });
  provider.register();
  bridge();

  // Each process goes when the one that started it does, after it has sent its last spans.
  process.once('disconnect', () => void provider.shutdown().finally(() => process.exit()));
  return pino({ ...pinoOptions(), base: { service } });
}
