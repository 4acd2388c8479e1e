import { request } from 'node:http';
import { connect, createServer } from 'node:http2';
import { context, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { AlwaysOffSampler } from '@opentelemetry/sdk-trace-node';
import express from 'express';
import fastify from 'fastify';
import { key, run } from '@throughline/core';
import { shared } from '@throughline/core/internal';
import { requestContext } from '@throughline/express';
import { requestContext as plugin } from '@throughline/fastify';
import { requestContext as plain, withContext } from '@throughline/http';
import { listen, send } from '#testing/http';
import { barrier, until } from '#testing/timing';
import { ended, lineage, reports, startMetrics, startSdk, stopAfterTest } from './fixtures/sdk';
import { bridge } from './index';

const tenant = key<unknown>('tenant', { span: true });
const secret = key<string>('secret', { log: true, propagate: true });
const TRACE = 'a'.repeat(32);
const traceparent = `00-${TRACE}-${'b'.repeat(16)}-01`;

beforeEach(() => void stopAfterTest(bridge({ keepQuery: ['a', 'sig', 'card'], redactQuery: ['CARD'] })));

const serve = (handler: express.RequestHandler) =>
  listen(express().use(requestContext()).all('/orders/:id', handler));
const ok: express.RequestHandler = (_, res) => void res.end();

test('a request is one server span, to the conventions, under its sender', async () => {
  startSdk();
  const url = await serve((_, res) => {
    tenant.set('acme');
    secret.set('hidden');
    res.end();
  });
  await send(`${url}/orders/7?a=1&sig=s&other=s&card=1`, {
    headers: { traceparent, tracestate: 'v=1', 'user-agent': 'probe', 'x-request-id': 'r1' },
  });
  const [server, ...others] = await ended(1);
  expect(others).toEqual([]);
  expect(server).toMatchObject({
    name: 'GET /orders/:id',
    kind: SpanKind.SERVER,
    status: { code: SpanStatusCode.UNSET },
    parentSpanContext: { traceId: TRACE, spanId: 'b'.repeat(16), isRemote: true },
  });
  expect(server!.spanContext().traceState!.get('v')).toBe('1');
  expect(server!.attributes).toEqual({
    'http.request.method': 'GET',
    'http.route': '/orders/:id',
    'http.response.status_code': 200,
    'url.scheme': 'http',
    'url.path': '/orders/7',
    'url.query': 'a=1&sig=REDACTED&other=REDACTED&card=REDACTED',
    'server.address': '127.0.0.1',
    'server.port': Number(new URL(url).port),
    'client.address': '127.0.0.1',
    'network.peer.address': '127.0.0.1',
    'network.protocol.version': '1.1',
    'user_agent.original': 'probe',
    request_id: 'r1',
    tenant: 'acme',
  });
  expect(reports).toEqual([]);
});

test('no raw path or unknown method becomes a name, and a 404 is no error', async () => {
  startSdk();
  const url = await serve(ok);
  await send(`${url}/nowhere/1`);
  await send(`${url}/orders/1`, { method: 'PURGE' });
  const [missing, purge] = await ended(2);
  expect(missing).toMatchObject({ name: 'GET', status: { code: SpanStatusCode.UNSET } });
  expect(purge).toMatchObject({
    name: 'HTTP /orders/:id',
    attributes: { 'http.request.method': '_OTHER', 'http.request.method_original': 'PURGE' },
  });
});

test('what an Express or Fastify handler throws is recorded', async () => {
  startSdk();
  const fail = () => Promise.reject(new RangeError('out of stock'));
  const app = fastify().register(plugin).get('/orders/:id', fail);
  await app.ready();
  for (const url of [await serve(fail), await listen(app.server)]) await send(`${url}/orders/1`);
  for (const server of await ended(2)) {
    expect(server).toMatchObject({
      name: 'GET /orders/:id',
      status: { code: SpanStatusCode.ERROR, message: 'out of stock' },
      attributes: { 'error.type': 'RangeError', 'http.response.status_code': 500 },
      events: [
        { name: 'exception', attributes: { 'exception.stacktrace': expect.stringContaining(__filename) } },
      ],
    });
  }
});

test('a 5xx and a client that leaves are errors; an error that is answered with 4xx is not', async () => {
  startSdk();
  const url = await serve((req, res, next) => {
    if (req.params.id === 'down') res.status(503).end();
    else if (req.params.id === 'bad') next(Object.assign(new Error('bad'), { status: 400 }));
    else res.write('part');
  });
  await send(`${url}/orders/down`);
  await send(`${url}/orders/bad`);
  request(`${url}/orders/slow`, (res) => res.destroy()).end();
  expect((await ended(3)).map(({ status, attributes }) => [status.code, attributes['error.type']])).toEqual([
    [SpanStatusCode.ERROR, '503'],
    [SpanStatusCode.UNSET, undefined],
    [SpanStatusCode.ERROR, 'aborted'],
  ]);
});

test('fetch-style handlers and HTTP/2 get their spans', async () => {
  startSdk();
  await withContext(() => new Response(null, { status: 204 }))(new Request('https://shop.test/a?b=1'));
  const middleware = plain();
  const client = connect(await listen(createServer((req, res) => middleware(req, res, () => res.end()))));
  await client.request({ ':path': '/b' }).toArray();
  client.close();
  expect((await ended(2)).map(({ attributes }) => attributes)).toMatchObject([
    {
      'url.scheme': 'https',
      'url.path': '/a',
      'url.query': 'b=REDACTED',
      'server.address': 'shop.test',
      'server.port': 443,
    },
    { 'url.scheme': 'http', 'server.address': '127.0.0.1', 'network.protocol.version': '2' },
  ]);
});

test('keys that a middleware sets in a scope around the rest of the request are on its span', async () => {
  startSdk();
  const app = express().use(
    requestContext(),
    (_req, _res, next) => run(() => (tenant.set({ id: 1 }), next())),
    ok,
  );
  await send(await listen(app));
  expect((await ended(1)).map(({ attributes }) => attributes.tenant)).toEqual(['{"id":1}']);
});

test("a request that starts in another's context is not its child, nor part of its trace", async () => {
  startSdk();
  const both = barrier(2);
  let leaked = context.active();
  const app = express()
    .use((_req, _res, next) => context.with(leaked, next), requestContext())
    .get('/:name', async (_, res) => {
      leaked = context.active();
      await both();
      res.end();
    });
  const url = await listen(app);
  const first = send(`${url}/first`);
  await until(() => trace.getSpan(leaked));
  await Promise.all([first, send(`${url}/second`)]);
  const spans = await ended(2);
  expect(lineage(spans)).toEqual(['GET /:name', 'GET /:name']);
  expect(new Set(spans.map((server) => server.spanContext().traceId)).size).toBe(2);
});

test('the histogram counts unsampled requests too, in seconds, by route', async () => {
  startSdk({ sampler: new AlwaysOffSampler() });
  const collect = startMetrics();
  const read = jest.fn();
  const url = await serve((_, res) => (tenant.set({ toJSON: read }), void res.status(500).end()));
  for (const id of [1, 2]) await send(`${url}/orders/${id}`);
  const points = async (): Promise<any[]> =>
    (await collect())['http.server.request.duration']?.dataPoints ?? [];
  await until(async () => (await points())[0]?.value.count === 2);
  const [point] = await points();
  expect(point.attributes).toEqual({
    'http.request.method': 'GET',
    'http.route': '/orders/:id',
    'http.response.status_code': 500,
    'error.type': '500',
    'url.scheme': 'http',
    'network.protocol.version': '1.1',
  });
  expect(point.value.buckets.boundaries.at(-1)).toBe(10);
  expect((await collect())['http.server.request.duration']!.descriptor.unit).toBe('s');
  expect(await ended(0)).toEqual([]);
  expect(read).not.toHaveBeenCalled();
});

describe('the watchdog', () => {
  const delay = { min: 1, max: 2, mean: 3, stddev: 4, p50: 5, p90: 6, p99: 7 };
  const sample = () => ({ delay, utilization: 0.5 });

  test('has its metrics exported while it runs', async () => {
    const collect = startMetrics();
    await new Promise(setImmediate);
    stopAfterTest(bridge());
    expect(await collect()).toEqual({});
    shared.loop = { sample, blocked: () => undefined };
    const collected = await collect();
    const valueOf = (name: string) =>
      collected[`nodejs.eventloop.${name}`]!.dataPoints.map(({ value }) => value);
    expect(Object.keys(delay).flatMap((name) => valueOf(`delay.${name}`))).toEqual(Object.values(delay));
    expect(valueOf('utilization')).toEqual([0.5]);
    expect(valueOf('time')).toHaveLength(2);
  });
});
