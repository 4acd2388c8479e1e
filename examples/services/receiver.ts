// Stands in for a collector: takes OTLP over HTTP, and prints each trace once no more of it comes.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

interface Attribute {
  readonly key: string;
  readonly value: { readonly stringValue?: string };
}

interface Span {
  readonly traceId: string;
  readonly spanId: string;
  readonly parentSpanId?: string;
  readonly name: string;
  readonly attributes: readonly Attribute[];
  readonly links: readonly unknown[];
}

interface Export {
  readonly resourceSpans: ReadonlyArray<{
    readonly resource: { readonly attributes: readonly Attribute[] };
    readonly scopeSpans: ReadonlyArray<{ readonly spans: readonly Span[] }>;
  }>;
}

type Received = Span & { readonly service: string | undefined };

const QUIET_MS = 500;
const traces = new Map<string, { readonly spans: Received[]; readonly printer: NodeJS.Timeout }>();

function text(attributes: readonly Attribute[], name: string): string | undefined {
  return attributes.find(({ key }) => key === name)?.value.stringValue;
}

function draw(span: Received, all: readonly Received[], indent: string): string[] {
  const linked = span.links.length > 0 ? ', linked' : '';
  const line = `${indent}${span.name} (${span.service}, tenant ${JSON.stringify(text(span.attributes, 'tenant'))}${linked})`;
  const children = all.filter(({ parentSpanId }) => parentSpanId === span.spanId);
  return [line, ...children.flatMap((child) => draw(child, all, `${indent}  `))];
}

function print(traceId: string): void {
  const { spans } = traces.get(traceId)!;
  const tops = spans.filter(({ parentSpanId }) => !spans.some(({ spanId }) => spanId === parentSpanId));
  console.log([`trace ${traceId}`, ...tops.flatMap((top) => draw(top, spans, '  '))].join('\n'));
}

function accept({ resourceSpans }: Export): void {
  for (const { resource, scopeSpans } of resourceSpans) {
    for (const span of scopeSpans.flatMap(({ spans }) => spans)) {
      const trace = traces.get(span.traceId) ?? {
        spans: [],
        printer: setTimeout(print, QUIET_MS, span.traceId),
      };
      traces.set(span.traceId, trace);
      trace.spans.push({ ...span, service: text(resource.attributes, 'service.name') });
      trace.printer.refresh();
    }
  }
}

/** Returns its address. */
export async function startReceiver(): Promise<string> {
  const server = createServer((req, res) => {
    json(req)
      .then((body) => accept(body as Export))
      .then(
        () => res.end('{}'),
        () => res.writeHead(400).end(),
      );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
