import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { BatchSpanProcessor, NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
import type { APIGatewayProxyEventV2, Context, SQSEvent } from 'aws-lambda';
import express, { type Request } from 'express';
import serverless from 'serverless-http';
import { background, drain, run, serialize } from 'throughline';
import { requestContext } from 'throughline/express';
import { bridge } from 'throughline/otel';
import { loadOrder, setKeys } from './orders';

const provider = new NodeTracerProvider({
  spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())],
});
provider.register();
bridge();

/** Lambda freezes the process once the handler has returned, so nothing may be left to do. */
async function finishing<Result>(context: Context, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } finally {
    await drain({ timeout: Math.max(context.getRemainingTimeInMillis() - 1000, 1) });
    // A collector that is down must not fail the invocation.
    await provider.forceFlush().catch(() => {});
  }
}

type LambdaRequest = Request & { awsRequestId?: string };

const app = express().use(requestContext({ setKeys, generateId: (req: LambdaRequest) => req.awsRequestId! }));
app.get('/orders/:id', async (req, res) => {
  void background('warm cache', () => loadOrder('next'));
  res.json({ order: await loadOrder(req.params.id), context: serialize() });
});

const handleHttp = serverless(app, {
  request(req: LambdaRequest, _event: unknown, context: Context) {
    req.awsRequestId = context.awsRequestId;
  },
});

export function http(event: APIGatewayProxyEventV2, context: Context): Promise<object> {
  return finishing(context, handleHttp(event, context));
}

/** Each message goes on under the id and the trace of the request that sent it. */
export function queue({ Records }: SQSEvent, context: Context): Promise<unknown> {
  const jobs = Records.map(({ body, messageAttributes }) =>
    run({ name: 'ship', from: messageAttributes.context?.stringValue }, () => loadOrder(body)),
  );
  // Not Promise.all() alone, which would return at the first failure while the others still run.
  return finishing(
    context,
    Promise.allSettled(jobs).then(() => Promise.all(jobs)),
  );
}
