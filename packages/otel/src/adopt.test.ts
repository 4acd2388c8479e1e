import type { ServerResponse } from 'node:http';
import {
  context,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
  type Attributes,
  type Span,
} from '@opentelemetry/api';
import express from 'express';
import { key, recordError, run } from '@throughline/core';
import { endScope, Scope, shared, startScope } from '@throughline/core/internal';
import { requestContext } from '@throughline/express';
import { listen, send } from '#testing/http';
import { until } from '#testing/timing';
import { ended, lineage, reports, startMetrics, startSdk, stopAfterTest } from './fixtures/sdk';
import { bridge, span } from './index';

const tenant = key<string>('tenant', { span: true });

beforeEach(() => {
  startSdk();
  stopAfterTest(bridge({ keepQuery: ['page'] }));
});

const startTheirs = (attributes?: Attributes, name = 'theirs') =>
  trace.getTracer('other').startSpan(name, { kind: SpanKind.SERVER, attributes });
const inside = <Result>(theirs: Span, fn: () => Result) =>
  context.with(trace.setSpan(context.active(), theirs), fn);

/** One request to `handlers`, in a span that other code starts, and ends at the response's `event`. */
async function serveIn(
  theirs: Span,
  event: string,
  handlers: express.RequestHandler[],
  afterEnd?: (res: ServerResponse) => void,
) {
  const app = express()
    .use(requestContext())
    .get('/orders/:id', ...handlers);
  const url = await listen((req, res) => {
    res.on(event, () => (theirs.end(), afterEnd?.(res)));
    inside(theirs, () => app(req, res));
  });
  await send(`${url}/orders/1?page=2&code=private`).catch(() => {});
}

const answer: express.RequestHandler = (_, res) => span('work', () => void res.end());
const setTenant: express.RequestHandler = (_req, _res, next) => run(() => (tenant.set('acme'), next()));

test.each(['finish', 'close'])(
  'a span that its maker ends at %s is annotated, not doubled, and ends at that moment',
  async (event) => {
    const theirs = startTheirs();
    let wasHeldOpen: boolean | undefined;
    await serveIn(theirs, event, [setTenant, answer], () => (wasHeldOpen = theirs.isRecording()));
    const spans = await ended(2);
    expect(lineage(spans)).toEqual(['GET /orders/:id', 'work < GET /orders/:id']);
    expect(spans[1]).toMatchObject({
      instrumentationScope: { name: 'other' },
      status: { code: SpanStatusCode.UNSET },
      attributes: { tenant: 'acme', 'http.response.status_code': 200 },
    });
    expect([wasHeldOpen, Object.hasOwn(theirs, 'end')]).toEqual([false, false]);
  },
);

test.each<[string, express.RequestHandler, string | undefined]>([
  ['an error', (_req, _res, next) => next(new RangeError('no')), 'RangeError'],
  ['a 4xx', (_req, _res, next) => next(Object.assign(new Error('no'), { status: 400 })), undefined],
  ['a cut response', (_req, res) => void res.write('part', () => res.destroy()), 'aborted'],
])('after %s, an adopted span has the outcome', async (_, handler, type) => {
  await serveIn(startTheirs(), 'close', [handler]);
  expect((await ended(1)).map(({ attributes }) => attributes['error.type'])).toEqual([type]);
});

test('a span ends when its maker says, though the request goes on', async () => {
  const theirs = startTheirs();
  let recording: boolean | undefined;
  await serveIn(theirs, 'never', [
    (_, res) => {
      theirs.end();
      recording = theirs.isRecording();
      res.end();
    },
  ]);
  expect(recording).toBe(false);
  expect(await ended(1)).toMatchObject([{ name: 'GET /orders/:id', status: { code: SpanStatusCode.UNSET } }]);
});

test('the query is redacted wherever the maker has put it, early or late', async () => {
  const target = '/orders/1?page=2&code=private';
  const theirs = startTheirs({
    'url.query': '?page=2&code=private',
    'http.target': target,
    own: `GET ${target}`,
  });
  await serveIn(theirs, 'never', [answer]);
  theirs.setAttribute('url.full', `http://shop${target}`).updateName(`GET ${target}`).end();
  const { name, attributes } = (await ended(2))[1]!;
  expect(JSON.stringify([name, attributes])).not.toContain('private');
  expect(attributes).toMatchObject({
    'url.query': '?page=2&code=REDACTED',
    'url.full': 'http://shop/orders/1?page=2&code=REDACTED',
  });
});

test("a framework's span that starts inside the request is adopted, and the request is still measured", async () => {
  const collect = startMetrics();
  const scope = Object.assign(new Scope('r1'), { httpMethod: 'GET', url: '/orders/1?code=private' });
  const request = new Request('http://shop/orders/1');
  startScope(scope, { kind: 'request', request, header: () => undefined, spanFollows: true }, () => {
    const theirs = startTheirs({ 'http.target': scope.url });
    inside(theirs, () => span('render', () => (tenant.set('acme'), recordError(new RangeError('no')))));
    scope.route = '/orders/[id]';
    theirs.setAttribute('http.status_code', 500).end();
  });
  endScope(scope, { status: 500, failed: false });
  const spans = await ended(2);
  expect(lineage(spans)).toEqual(['GET /orders/[id]', 'render < GET /orders/[id]']);
  expect(spans[1]!.attributes).toMatchObject({
    request_id: 'r1',
    tenant: 'acme',
    'error.type': 'RangeError',
    'http.target': '/orders/1?code=REDACTED',
  });
  expect((await collect())['http.server.request.duration']!.dataPoints).toHaveLength(1);
});

test("a framework's span that starts from a blank context is adopted when it is handed over, after an earlier one", async () => {
  const scope = Object.assign(new Scope('r1'), { httpMethod: 'GET', url: '/?code=private' });
  const origin = { kind: 'request', request: new Request('http://shop/'), header: () => undefined } as const;
  const [outer, inner] = [1, 2].map(() => startTheirs({ 'http.target': scope.url })) as [Span, Span];
  inside(outer, () =>
    startScope(scope, { ...origin, spanFollows: true }, () =>
      context.with(trace.setSpan(ROOT_CONTEXT, inner), () => shared.spans!.adoptActive(scope)),
    ),
  );
  endScope(scope, { status: 200, failed: false });
  for (const theirs of [inner, outer]) theirs.end();
  const adopted = { attributes: { request_id: 'r1', 'http.target': '/?code=REDACTED' } };
  expect(await ended(2)).toMatchObject([adopted, adopted]);
});

describe("when a private member of the SDK's span has moved", () => {
  /** The span as another release might show it. Its methods still work. */
  function hide(real: Span, member: string): Span {
    return new Proxy(real, {
      get(target: any, name) {
        if (name === member) return undefined;
        const value = target[name];
        return typeof value === 'function' && name !== 'end' ? value.bind(target) : value;
      },
    });
  }

  test('attributes: url.query is still redacted', async () => {
    const real = startTheirs({ 'url.query': 'page=2&code=private' });
    await serveIn(hide(real, 'attributes'), 'never', [answer]);
    real.end();
    expect((real as any).attributes['url.query']).toBe('page=2&code=REDACTED');
    expect(reports).toEqual([expect.stringContaining('`attributes`')]);
  });

  test('kind: the request gets a span of ours', async () => {
    await serveIn(hide(startTheirs(), 'kind'), 'never', [answer]);
    expect(lineage(await ended(2))).toEqual(['GET /orders/:id', 'work < GET /orders/:id']);
  });

  test('end cannot be replaced: the span is annotated when the request ends', async () => {
    const theirs = startTheirs();
    Object.defineProperty(theirs, 'end', { value: theirs.end });
    await serveIn(theirs, 'never', [setTenant, answer]);
    await until(() => (theirs as any).attributes.tenant === 'acme');
    expect(reports).toEqual([expect.stringContaining('`end`')]);
  });
});

test("another library's client span is redacted with no processor of ours", async () => {
  const attributes = { 'url.full': 'http://stock/?page=2&user=private', 'url.query': '?page=2&user=private' };
  run(() => {
    const call = trace.getTracer('other').startSpan('GET', { kind: SpanKind.CLIENT, attributes });
    trace.setSpan(context.active(), call);
    call.end();
  });
  expect((await ended(2))[0]!.attributes).toEqual({
    'url.full': 'http://stock/?page=2&user=REDACTED',
    'url.query': '?page=2&user=REDACTED',
  });
});

test("a URL in an exception's message is redacted, and its frames are whole", async () => {
  const error = new Error('request to http://stock/?page=2&user=private failed. Why?a=b');
  const frame = '    at load (file:///app.mjs?v=1:10:5)';
  error.stack = `Error: ${error.message}\n${frame}`;
  await expect(run(() => Promise.reject(error))).rejects.toBe(error);
  const { status, events } = (await ended(1))[0]!;
  const message = 'request to http://stock/?page=2&user=REDACTED failed. Why?a=b';
  expect(status.message).toBe(message);
  expect(events[0]!.attributes).toMatchObject({
    'exception.message': message,
    'exception.stacktrace': `Error: ${message}\n${frame}`,
  });
});
