import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { context, ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { background, current, key, run, scoped, serialize } from '@throughline/core';
import { existingSpanIds, storage } from '@throughline/core/internal';
import { propagate, requestContext } from '@throughline/http';
import { logFields } from '@throughline/logger';
import { listen, send } from '#testing/http';
import { freePort } from '#testing/services';
import { ended, lineage, reports, startSdk, stopAfterTest } from './fixtures/sdk';
import { bridge, span } from './index';

const tenant = key<string>('tenant', { span: true, propagate: true });
const TRACE = 'a'.repeat(32);
const traceparent = `00-${TRACE}-${'b'.repeat(16)}-03`;

beforeEach(() => void stopAfterTest(bridge()));

const tick = () => new Promise(setImmediate);
const logged = () => {
  const { trace_id, span_id } = logFields();
  return { traceId: trace_id, spanId: span_id };
};
function service(handle: () => unknown) {
  const middleware = requestContext();
  return listen((req, res) => void middleware(req, res, async () => res.end(JSON.stringify(await handle()))));
}

describe.each([true, false])('with a context manager: %s', (managed) => {
  test('spans nest, and each log line has the ids of the one that is active', async () => {
    startSdk({}, { managed });
    const lines: Record<string, object> = {};
    const step = (name: string, inside?: () => Promise<void>): Promise<void> =>
      span(name, { step: name }, async () => {
        await tick();
        await inside?.();
        lines[name] = logged();
      });
    await run({ name: 'job' }, async () => {
      tenant.set('acme');
      await Promise.all([step('a', () => step('a1')), run(() => step('b'))]);
      lines.job = logged();
    });
    const spans = await ended(4);
    expect(lineage(spans)).toEqual(['a < job', 'a1 < a', 'b < job', 'job']);
    for (const each of spans) {
      expect(each.spanContext()).toMatchObject(lines[each.name]!);
      expect(each.attributes.tenant).toBe('acme');
    }
    const warning = expect.stringMatching(/No OpenTelemetry context manager.*Fix:/);
    expect(reports).toEqual(managed ? [] : [warning]);
  });
});

test("another library's span nests under ours, and is the one in the logs", async () => {
  startSdk();
  const line = run({ name: 'job' }, () =>
    trace
      .getTracer('pg')
      .startActiveSpan('query', (query) => (query.end(), span('parse', () => {}), logged())),
  );
  const spans = await ended(3);
  expect(lineage(spans)).toEqual(['job', 'parse < query', 'query < job']);
  expect(spans[0]!.spanContext()).toMatchObject(line);
});

test('a context manager that activates a copy of the context is not taken for missing', () => {
  startSdk();
  const activate = context.with.bind(context);
  jest
    .spyOn(context, 'with')
    .mockImplementation((given, ...rest) => activate(given.setValue(Symbol(), 1), ...rest));
  run(() => {});
  expect(reports).toEqual([]);
});

test("a crossed or missing OpenTelemetry context never gives another request's ids", async () => {
  startSdk();
  const theirs = run({ name: 'theirs' }, () => context.active());
  run({ name: 'ours' }, () => {
    const own = logged();
    expect(context.with(theirs, logged)).toEqual(own);
    expect(context.with(ROOT_CONTEXT, logged)).toEqual(own);
    expect(storage.run(undefined, existingSpanIds, undefined)).toBeUndefined();
    context.with(theirs, () => span('child', () => {}));
  });
  expect(lineage(await ended(3))).toEqual(['child < ours', 'ours', 'theirs']);
});

test('span() and run() record what is thrown, and throw it on', async () => {
  startSdk();
  const error = new TypeError('no');
  await expect(run({ name: 'job' }, () => span('step', () => Promise.reject(error)))).rejects.toBe(error);
  expect(() =>
    span('sync', () => {
      throw 'text';
    }),
  ).toThrow('text');
  expect(
    (await ended(3)).map(({ status, events, attributes }) => [
      status,
      events.length,
      attributes['error.type'],
    ]),
  ).toEqual([
    [{ code: SpanStatusCode.ERROR, message: 'no' }, 1, 'TypeError'],
    [{ code: SpanStatusCode.ERROR, message: 'no' }, 1, 'TypeError'],
    [{ code: SpanStatusCode.ERROR, message: 'text' }, 1, '_OTHER'],
  ]);
  expect(() => span('x', {} as never)).toThrow('span(): the last argument must be a function');
});

test('background work and a job from a record stay in the trace, with a link; from nothing, a new one starts', async () => {
  startSdk();
  await run({ name: 'request' }, async () => {
    const record = span('enqueue', serialize);
    await background('mail', tick);
    run({ name: 'consume', from: record }, () => {});
    run({ name: 'fresh', from: undefined }, () => {});
    run({ name: 'nested' }, () => {});
  });
  const spans = await ended(6);
  expect(lineage(spans)).toEqual([
    'consume < enqueue',
    'enqueue < request',
    'fresh',
    'mail < request',
    'nested < request',
    'request',
  ]);
  const linked = spans.filter(({ links }) => links.length > 0);
  expect(linked.map(({ name, kind }) => [name, kind])).toEqual([
    ['mail', SpanKind.INTERNAL],
    ['consume', SpanKind.CONSUMER],
  ]);
  for (const { links, parentSpanContext } of linked)
    expect(links[0]!.context.spanId).toBe(parentSpanContext!.spanId);
});

test('each call of a scoped() listener starts a trace, with a link to its connection', async () => {
  startSdk();
  run({ name: 'connection' }, () => scoped('message', () => {})());
  const [message, connection] = await ended(2);
  expect(lineage([message!, connection!])).toEqual(['connection', 'message']);
  expect(message!.links[0]!.context).toEqual(connection!.spanContext());
});

test('an upgrade that succeeds is no error', async () => {
  startSdk();
  const server = createServer().on('upgrade', (_, socket) =>
    socket.end('HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: echo\r\n\r\n'),
  );
  const url = await listen(server);
  stopAfterTest(propagate({ to: url }));
  await run(async () => {
    const [, socket] = await once(
      get(url, { headers: { connection: 'upgrade', upgrade: 'echo' } }),
      'upgrade',
    );
    socket.destroy();
  });
  expect((await ended(2)).find(({ kind }) => kind === SpanKind.CLIENT)).toMatchObject({
    status: { code: SpanStatusCode.UNSET },
    attributes: { 'http.response.status_code': 101 },
  });
});

describe.each<[string, (url: string) => Promise<unknown>]>([
  ['fetch', async (url) => (await fetch(url)).text()],
  ['node:http', send],
])('a call through %s', (_, call) => {
  test('is a client span, which the service continues', async () => {
    startSdk();
    const url = await service(() => {});
    stopAfterTest(propagate({ to: url }));
    await run({ name: 'job' }, () => call(`${url}/a?token=t&b=1`));
    const spans = await ended(3);
    const [server, client] = [SpanKind.SERVER, SpanKind.CLIENT].map((kind) =>
      spans.find((each) => each.kind === kind)!,
    );
    expect(lineage(spans)).toEqual(['GET < GET', 'GET < job', 'job']);
    expect(server!.parentSpanContext!.spanId).toBe(client!.spanContext().spanId);
    expect(client).toMatchObject({
      status: { code: SpanStatusCode.UNSET },
      attributes: {
        'http.request.method': 'GET',
        'http.response.status_code': 200,
        'server.address': '127.0.0.1',
        'server.port': Number(new URL(url).port),
        'url.full': `${url}/a?token=REDACTED&b=REDACTED`,
      },
    });
  });

  test('is an error on a 404, a refused connection or a cut body', async () => {
    startSdk();
    const missing = await listen((_req, res) => res.writeHead(404).end());
    const cut = await listen((_req, res) => res.write('part', () => res.destroy()));
    const urls = [missing, `http://127.0.0.1:${await freePort()}`, cut];
    stopAfterTest(propagate({ to: urls }));
    await run(async () => {
      for (const url of urls) await call(url).catch(() => {});
    });
    const clients = (await ended(4)).filter(({ kind }) => kind === SpanKind.CLIENT);
    expect(clients.map(({ attributes }) => attributes['error.type'])).toEqual([
      '404',
      'ECONNREFUSED',
      expect.any(String),
    ]);
    expect(clients.map(({ status }) => status.code)).toEqual(urls.map(() => SpanStatusCode.ERROR));
  });

  test.each(['03', '02', '00'])('keeps the flags %s and the tracestate', async (flags) => {
    startSdk();
    const seen: unknown[] = [];
    const url = await listen(
      ({ headers }, res) => (seen.push(headers.traceparent, headers.tracestate), res.end()),
    );
    stopAfterTest(propagate({ to: url }));
    await run({ from: { traceparent: traceparent.replace(/03$/, flags), tracestate: 'a@@b=1' } }, () =>
      call(url),
    );
    expect(seen).toEqual([expect.stringMatching(`^00-${TRACE}-(?!b{16}).{16}-${flags}$`), 'a@@b=1']);
  });
});

describe('a fault is reported once, and requests are served in their trace', () => {
  const fail = () => {
    throw new Error('broken');
  };
  const processor = { onStart() {}, onEnd() {}, async forceFlush() {}, async shutdown() {} };

  test.each([
    ['no SDK', undefined, /No OpenTelemetry SDK.*Fix:/],
    ['a sampler throws', { sampler: { shouldSample: fail } }, /OpenTelemetry threw[^]*broken/],
    [
      'onStart throws',
      { spanProcessors: [{ ...processor, onStart: fail }] },
      /OpenTelemetry threw[^]*broken/,
    ],
    ['onEnd throws', { spanProcessors: [{ ...processor, onEnd: fail }] }, /OpenTelemetry threw[^]*broken/],
  ])('%s', async (_, config, report) => {
    if (config) startSdk(config);
    const url = await service(() =>
      span('work', (work) => (work.setAttribute('a', 1), run({ name: 'inner' }, () => current()!.traceId))),
    );
    for (const _round of [1, 2])
      expect((await send(url, { headers: { traceparent } })).body).toBe(`"${TRACE}"`);
    expect(reports).toEqual([expect.stringMatching(report)]);
  });
});

test('spans end outside any request, so an exporter holds on to none', async () => {
  const found: unknown[] = [];
  const onEnd = () => void found.push(current(), trace.getActiveSpan());
  startSdk({ spanProcessors: [{ onStart() {}, onEnd, async forceFlush() {}, async shutdown() {} }] });
  run(() => {});
  expect(found).toEqual([undefined, undefined]);
});

test('scopes nest a thousand deep', () => {
  startSdk();
  const nest = (depth: number): string => run(() => (depth === 1 ? current()!.traceId : nest(depth - 1)));
  expect(run({ from: { traceparent } }, () => nest(1000))).toBe(TRACE);
});

test('after stop() no span starts, and those that are open still end', async () => {
  startSdk();
  const running = bridge();
  await run({ name: 'open' }, async () => running.stop());
  run({ name: 'later' }, () => {});
  expect(lineage(await ended(1))).toEqual(['open']);
});
