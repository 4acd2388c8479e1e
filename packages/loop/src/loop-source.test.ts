import { runScript } from '#testing/program';
import { lineOf, PRELUDE } from './fixtures/scene';

const source = `${PRELUDE}
  const sdk = require('@opentelemetry/sdk-trace-node');
  const { MeterProvider, MetricReader } = require('@opentelemetry/sdk-metrics');
  const exporter = new sdk.InMemorySpanExporter();
  new sdk.NodeTracerProvider({ spanProcessors: [new sdk.SimpleSpanProcessor(exporter)] }).register();
  const reader = new (class extends MetricReader { async onForceFlush() {} async onShutdown() {} })();
  require('@opentelemetry/api').metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));

  const stopped = watchLoop({ onBlock() {} });
  watchLoop({ onBlock() {} });
  watchLoop({ onBlock() {} });
  stopped.stop();
  require('throughline/otel').bridge();
  const app = require('express')().use(require('throughline/express').requestContext());
  app.get('/block', (req, res) => { spin(200); res.end(); });
  app.get('/wait', (req, res) => setTimeout(() => res.end(), 100));

  const server = app.listen(0, '127.0.0.1', async () => {
    await untilWorkerIsUp();
    const get = (path) => new Promise((resolve) => require('node:http').get(
      { host: '127.0.0.1', port: server.address().port, agent: false, path }, (res) => resolve(res.resume())));
    await Promise.all([get('/wait'), get('/block')]);
    const spans = () => exporter.getFinishedSpans().filter(({ name }) => name.startsWith('GET'));
    while (spans().length < 2) await sleep(5);
    const { resourceMetrics } = await reader.collect();
    const metrics = resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics);
    console.log(JSON.stringify({
      events: Object.fromEntries(spans().map(({ name, events }) => [name, events])),
      metrics: Object.fromEntries(metrics.map(({ descriptor, dataPoints }) => [descriptor.name, dataPoints[0]?.value])),
    }));
    server.close();
  });`;

test('with the bridge on, the blocking request has one span event, and the loop has metrics', async () => {
  const { stdout } = await runScript(source);
  const { events, metrics } = JSON.parse(stdout);
  const attributes = { 'throughline.block.kind': 'code', 'code.line.number': lineOf(source, 'spin') };
  expect(events).toMatchObject({
    'GET /wait': [],
    'GET /block': [{ name: 'event_loop.blocked', attributes }],
  });
  expect(events['GET /block'][0].attributes['throughline.block.duration']).toBeGreaterThan(0.1);
  expect(metrics['nodejs.eventloop.delay.max']).toBeGreaterThan(0.1);
  expect(metrics['nodejs.eventloop.delay.max']).toBeLessThan(60);
  expect(metrics['nodejs.eventloop.utilization']).toBeGreaterThan(0);
});
