import { context, ROOT_CONTEXT, SpanKind, trace } from '@opentelemetry/api';
import { RPCType, setRPCMetadata } from '@opentelemetry/core';
import { detach, key, run } from '@throughline/core';
import { withContext } from '@throughline/http';
import { ended, reports, startSdk, stopAfterTest } from './fixtures/sdk';
import { bridge, contextSpanProcessor } from './index';

const tenant = key<string>('tenant', { span: true });
const secret = key<string>('secret', { log: true });

beforeEach(() => startSdk({ spanProcessors: [contextSpanProcessor()] }));

const query = (name: string, options = {}) => trace.getTracer('pg').startSpan(name, options).end();
const asTenant = <Result>(id: string, fn: () => Result) => run({ id }, () => (tenant.set(`of-${id}`), fn()));
async function queries() {
  const spans = (await ended(1)).filter(({ instrumentationScope }) => instrumentationScope.name === 'pg');
  return Object.fromEntries(spans.map(({ name, attributes }) => [name, attributes]));
}

test.each([true, false])(
  "with the bridge on: %s, a library's span has the id and `span` keys",
  async (on) => {
    if (on) stopAfterTest(bridge());
    asTenant('a', () => {
      secret.set('hidden');
      query('plain');
      tenant.with('other', () => query('switched'));
      detach(() => query('detached'));
      query('next request', { kind: SpanKind.SERVER });
    });
    expect(await queries()).toEqual({
      plain: { request_id: 'a', tenant: 'of-a' },
      switched: { request_id: 'a', tenant: 'other' },
      detached: {},
      'next request': {},
    });
    expect(reports).toEqual([]);
  },
);

describe("when a pool calls back in another request, with OpenTelemetry's context restored", () => {
  const bindQuery = (name: string) => context.bind(context.active(), () => query(name));

  test('the span has the keys of the request that it belongs to, or none that may be wrong', async () => {
    stopAfterTest(bridge());
    const plain = asTenant('a', () => bindQuery('plain'));
    const switched = asTenant('b', () =>
      tenant.with('other', () => (query('connect'), bindQuery('switched'))),
    );
    asTenant('c', () => (plain(), switched()));
    expect(await queries()).toEqual({
      connect: { request_id: 'b', tenant: 'other' },
      plain: { request_id: 'a', tenant: 'of-a' },
      switched: { request_id: 'b' },
    });
  });

  test('the same holds with the stock HTTP instrumentation and no bridge', async () => {
    let waiting!: () => void;
    function request(id: string, handle: () => void) {
      const span = trace.getTracer('http').startSpan('GET', { kind: SpanKind.SERVER });
      const stock = setRPCMetadata(trace.setSpan(ROOT_CONTEXT, span), { type: RPCType.HTTP, span });
      const handler = withContext(() => context.with(stock, () => (handle(), new Response())));
      return handler(new Request('http://shop/', { headers: { 'x-request-id': id } }));
    }
    await request('a', () => (query('connect'), (waiting = bindQuery('late'))));
    await request('b', waiting);
    expect((await queries()).late).toEqual({ request_id: 'a' });
  });
});

test("while the bridge runs, the queries in libraries' URLs are redacted", async () => {
  const attributes = { 'url.full': 'http://stock/?token=private' };
  const running = bridge();
  query('early', { attributes });
  trace.getTracer('pg').startSpan('late').setAttributes(attributes).end();
  running.stop();
  query('stopped', { attributes });
  const redacted = { 'url.full': 'http://stock/?token=REDACTED' };
  expect(await queries()).toEqual({ early: redacted, late: redacted, stopped: attributes });
});
