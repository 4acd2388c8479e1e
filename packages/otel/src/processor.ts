import type { Context, Span } from '@opentelemetry/api';
import { keysFlagged, readValue, storage, type Scope } from '@throughline/core/internal';
import { HTTP_METADATA, LIBRARY, SpanKind } from './api';
import { addId, addKeys } from './key-attributes';
import { getOwner } from './owned-context';
import { redactForeignSpan } from './redact-span';
import type { SdkSpan } from './sdk-span';
import { reportFault } from './tracer';

/** The SDK's `SpanProcessor`, declared here so that no SDK need be installed for the types. */
export interface ContextSpanProcessor {
  onStart(span: Span, parentContext: Context): void;
  onEnding(span: Span): void;
  onEnd(): void;
  forceFlush(): Promise<void>;
  shutdown(): Promise<void>;
}

/** With no bridge, a request is known by the object that the stock HTTP instrumentation keeps for it. */
const requestsByMetadata = new WeakMap<object, Scope>();
/** Requests and jobs that have started a span with other values than their own, as after `key.with()`. */
const withVaryingKeys = new WeakSet<Scope>();

/** The request or job whose trace the span is in, if that is known. */
function findTraceOwner(parentContext: Context, active: Scope | undefined): Scope | undefined {
  const owner = getOwner(parentContext);
  if (owner !== undefined) return owner;
  const metadata = parentContext.getValue(HTTP_METADATA) as object | undefined;
  if (metadata === undefined) return undefined;
  if (active?.method !== undefined && !requestsByMetadata.has(metadata))
    requestsByMetadata.set(metadata, active.root);
  return requestsByMetadata.get(metadata);
}

function hasOtherValues(scope: Scope): boolean {
  const usual = scope.root.innermost ?? scope.root;
  return (
    scope !== usual && keysFlagged('span').some((key) => readValue(scope, key) !== readValue(usual, key))
  );
}

function addContext(span: Span, parentContext: Context): void {
  const active = storage.getStore();
  const owner = findTraceOwner(parentContext, active);
  if (owner === undefined || owner === active?.root) {
    if (active === undefined) return;
    if (hasOtherValues(active)) withVaryingKeys.add(active.root);
    return addKeys(span, active);
  }
  // A pool has called back in another request, and the library's instrumentation restored OpenTelemetry's context alone.
  if (withVaryingKeys.has(owner)) addId(span, owner);
  else addKeys(span, owner.innermost ?? owner);
}

function onStart(span: SdkSpan, parentContext: Context): void {
  redactForeignSpan(span);
  // A server span starts before its request's context does. The bridge adds the keys to that one.
  if (span.kind === SpanKind.SERVER || span.instrumentationScope?.name === LIBRARY) return;
  try {
    addContext(span, parentContext);
  } catch (error) {
    reportFault(error);
  }
}

/**
 * A span processor that puts `request_id` and the keys flagged `span` on every library's spans, as each starts. While
 * `bridge()` runs, it also redacts the queries in their URLs. It takes no options.
 *
 * @example
 * ```ts
 * import { trace } from '@opentelemetry/api';
 * import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
 * import { run } from 'throughline';
 * import { contextSpanProcessor } from 'throughline/otel';
 *
 * const exporter = new InMemorySpanExporter();
 * const spanProcessors = [contextSpanProcessor(), new SimpleSpanProcessor(exporter)];
 * new NodeTracerProvider({ spanProcessors }).register();
 *
 * run({ id: '7f3a' }, () => trace.getTracer('pg').startSpan('SELECT').end());
 * console.log(exporter.getFinishedSpans()[0]?.attributes); // { request_id: '7f3a' }
 * ```
 */
export function contextSpanProcessor(): ContextSpanProcessor {
  return {
    onStart,
    onEnding: redactForeignSpan,
    onEnd() {},
    async forceFlush() {},
    async shutdown() {},
  };
}
