import { hasSubscribers } from 'node:diagnostics_channel';
import { EventEmitter, once } from 'node:events';
import { get } from 'node:http';
import { propagation, SpanKind } from '@opentelemetry/api';
import { UndiciInstrumentation } from '@opentelemetry/instrumentation-undici';
import { B3InjectEncoding, B3Propagator } from '@opentelemetry/propagator-b3';
import axios from 'axios';
import { request } from 'undici';
import { run, serialize } from '@throughline/core';
import { bridge } from '@throughline/otel';
import { listen } from '#testing/http';
import { ended, startSdk, stopAfterTest } from '../../../otel/src/fixtures/sdk';
import { list, stops } from './fixtures/services';

beforeEach(() => void stopAfterTest(bridge()));

const findClientSpans = async (count: number) =>
  (await ended(count + 1)).filter(({ kind }) => kind === SpanKind.CLIENT);

const arrivals = new EventEmitter();

/** Aborts once the call has reached the server, however slow the machine is. */
function abortOnArrival(reason?: unknown): AbortSignal {
  const controller = new AbortController();
  arrivals.once('call', () => controller.abort(reason));
  return controller.signal;
}

const CALLS: Array<[string, boolean, (url: string) => Promise<unknown>]> = [
  [
    'fetch, aborted with a reason',
    false,
    (url) => fetch(url, { signal: abortOnArrival(new Error('not needed')) }),
  ],
  ['fetch, aborted with text', false, (url) => fetch(url, { signal: abortOnArrival('not needed') })],
  ['fetch, body cancelled', false, async (url) => (await fetch(`${url}/200`)).body!.cancel()],
  ['fetch, body of a 500 cancelled', true, async (url) => (await fetch(`${url}/500`)).body!.cancel()],
  [
    'fetch, timed out',
    true,
    (url) => fetch(url, { signal: abortOnArrival(new DOMException('late', 'TimeoutError')) }),
  ],
  [
    'undici, body destroyed',
    false,
    async (url) => (await request(`${url}/200`)).body.on('error', () => {}).destroy(),
  ],
  ['axios, aborted', false, (url) => axios.get(url, { proxy: false, signal: abortOnArrival() })],
  ['axios, timed out', true, (url) => axios.get(url, { proxy: false, timeout: 20 })],
  ['node:http, destroyed', false, (url) => once(get(url).destroy(new Error('not needed')), 'close')],
  [
    'node:http, response destroyed',
    false,
    async (url) => (await once(get(`${url}/200`), 'response'))[0].destroy(),
  ],
  [
    'node:http, reader left early',
    false,
    async (url) => {
      const [res] = await once(get(`${url}/200`), 'response');
      for await (const chunk of res) return chunk;
    },
  ],
  [
    'node:http, signal timed out',
    true,
    (url) => once(get(url, { signal: AbortSignal.timeout(20) }), 'close'),
  ],
  [
    'node:http, destroyed at its timeout',
    true,
    (url) => {
      const req = get(url, { timeout: 20 });
      return once(
        req.on('timeout', () => req.destroy()),
        'close',
      );
    },
  ],
];

test.each(CALLS)('%s: is an error: %s', async (_, isError, call) => {
  startSdk();
  // It never ends a response, and starts one only if the path is a status.
  const url = await listen((req, res) =>
    req.url === '/' ? arrivals.emit('call') : res.writeHead(Number(req.url!.slice(1))).write('part'),
  );
  list(url);
  await run(() => call(url).catch(() => {}));
  expect((await findClientSpans(1)).map(({ attributes }) => 'error.type' in attributes)).toEqual([isError]);
});

test('a call with a span has no listener by which Node or an agent would think that its caller handles an event', async () => {
  startSdk();
  const url = await listen((_req, res) => res.end());
  const countListeners = () => {
    const req = get(url, { agent: false });
    return ['response', 'error', 'timeout', 'upgrade', 'continue'].map((event) => req.listenerCount(event));
  };
  const without = countListeners();
  list(url);
  expect(run(countListeners)).toEqual(without);
  expect(await findClientSpans(1)).toHaveLength(1);
});

test('a call that is under way at stop() still ends its span, and then nothing listens', async () => {
  startSdk();
  const url = await listen((_req, res) => (stops.pop()!.stop(), res.end()));
  list(url);
  await run(async () => (await request(url)).body.text());
  expect(await findClientSpans(1)).toMatchObject([{ attributes: { 'http.response.status_code': 200 } }]);
  expect(hasSubscribers('undici:request:trailers')).toBe(false);
});

test('a redirect that axios follows before its body has ended is no error', async () => {
  startSdk();
  const url = await listen((req, res) =>
    req.url === '/' ? res.writeHead(302, { location: '/ok' }).write('moved') : res.end(),
  );
  list(url);
  await run(() => axios.get(url, { proxy: false }));
  expect((await findClientSpans(2)).map(({ status }) => status.code)).toEqual([0, 0]);
});

describe.each([B3InjectEncoding.SINGLE_HEADER, B3InjectEncoding.MULTI_HEADER])(
  'under B3 encoding %s',
  (injectEncoding) => {
    test.each([true, false])(
      'a call has one span, which traceparent names; stock instrumentation: %s',
      async (stock) => {
        startSdk();
        propagation.disable();
        propagation.setGlobalPropagator(new B3Propagator({ injectEncoding }));
        const instrumentation = stock ? new UndiciInstrumentation() : undefined;
        stopAfterTest({ stop: () => instrumentation?.disable() });
        const url = await listen((req, res) => res.end(req.headers.traceparent));
        list(url);
        const sent = await run(async () => (await fetch(url)).text());
        const spans = await findClientSpans(1);
        expect(spans.map(({ instrumentationScope }) => instrumentationScope.name === 'throughline')).toEqual([
          !stock,
        ]);
        expect(sent).toContain(spans[0]!.spanContext().spanId);
      },
    );
  },
);

test('a job from a process with no SDK is recorded by a worker that has one', async () => {
  const from = run(serialize);
  startSdk();
  run({ name: 'job', from }, () => {});
  expect((await ended(1)).map(({ name }) => name)).toEqual(['job']);
});
