// Load it before the application: node --import tsx --import ./node-sdk.ts transaction-knex.ts
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { PgInstrumentation } from '@opentelemetry/instrumentation-pg';
import { NodeSDK } from '@opentelemetry/sdk-node';
import { BatchSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { bridge, contextSpanProcessor } from 'throughline/otel';

new NodeSDK({
  // With `spanProcessors`, NodeSDK ignores `traceExporter`, so the exporter goes here too.
  spanProcessors: [contextSpanProcessor(), new BatchSpanProcessor(new OTLPTraceExporter())],
  instrumentations: [new PgInstrumentation()],
}).start();
bridge();
