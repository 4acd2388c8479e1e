import { start } from '#testing/program';
import { startJaeger } from '#testing/services';
import { until } from '#testing/timing';

test('Jaeger has the whole trace under the id in the logs', async () => {
  const jaeger = await startJaeger();
  const { child, output, exit } = start(process.execPath, ['--import', 'tsx', 'start.ts'], {
    cwd: __dirname,
    env: { OTEL_EXPORTER_ZIPKIN_ENDPOINT: jaeger.zipkinUrl },
  });
  let trace: any;
  try {
    await until(async () => {
      const traceId = /"trace_id":"(\w+)"/.exec(output.stdout)?.[1];
      if (traceId === undefined) return false;
      trace = ((await (await fetch(`${jaeger.url}/api/traces/${traceId}`)).json()) as any).data?.[0];
      return trace?.spans.length === 5;
    }, 90_000);
  } finally {
    child.kill();
    await exit;
    await jaeger.stop();
  }
  const label = (span: any) => span && `${trace.processes[span.processID].serviceName} ${span.operationName}`;
  const parentOf = ({ references }: any) =>
    trace.spans.find(({ spanID }: any) => spanID === references[0]?.spanID);
  expect(Object.fromEntries(trace.spans.map((span: any) => [label(span), label(parentOf(span))]))).toEqual({
    'gateway POST /shops/:shop/checkout': undefined,
    'gateway POST': 'gateway POST /shops/:shop/checkout',
    'orders POST /orders': 'gateway POST',
    'orders save order': 'orders POST /orders',
    'worker send receipt': 'orders POST /orders',
  });
});
