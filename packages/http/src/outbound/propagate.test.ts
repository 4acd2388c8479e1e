import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import axios from 'axios';
import { Agent, fetch as undiciFetch, interceptors, Pool } from 'undici';
import { current, run, serialize } from '@throughline/core';
import { logFields } from '@throughline/logger';
import { listen, send } from '#testing/http';
import { runScript } from '#testing/program';
import { freePort } from '#testing/services';
import { until } from '#testing/timing';
import { outboundHeaders } from '../index';
import { EXPECTED, inRequest, list, pickOurs, recorder, stops, tenant } from './fixtures/services';
import { observeCalls } from './hooks';

type Client = (url: string, headers?: Record<string, string>) => Promise<unknown>;
const viaFetch: Client = async (url, headers) => (await fetch(url, { headers })).text();
const viaAxios: Client = (url, headers) => axios.get(url, { headers, proxy: false });
const CLIENTS: Array<[string, Client]> = [
  ['fetch', viaFetch],
  ['axios', viaAxios],
  ['node:http', (url, headers) => send(url, { headers })],
  [
    'headers as an array',
    (url, headers = {}) =>
      send(url, { headers: ['Host', new URL(url).host, ...Object.entries(headers).flat()] }),
  ],
  ['Expect: 100-continue', (url, headers) => send(url, { headers: { ...headers, expect: '100-continue' } })],
];

describe.each(CLIENTS)('%s', (_, call) => {
  test('a listed origin gets the context, with a new parent id each time, and no other does', async () => {
    const [listed, other] = [await recorder(), await recorder()];
    list([listed.url]);
    await inRequest(() => Promise.all([call(listed.url), call(listed.url), call(other.url)]));
    await call(listed.url);
    expect(listed.seen).toEqual([EXPECTED, EXPECTED, {}]);
    expect(listed.seen[0]!.traceparent).not.toBe(listed.seen[1]!.traceparent);
    expect(other.seen).toEqual([{}]);
  });

  test('headers that the caller set are kept', async () => {
    const { url, seen } = await recorder();
    list(url);
    await inRequest(() => call(url, { 'X-Request-ID': 'mine', TraceParent: 'mine', Baggage: 'a=1' }));
    expect(seen).toEqual([{ 'x-request-id': 'mine', traceparent: 'mine', baggage: 'a=1,tenant=acme' }]);
  });
});

test.each(CLIENTS.slice(0, 2))('%s decides again at each redirect', async (_, call) => {
  const [listed, other] = [await recorder(), await recorder()];
  list([listed.url]);
  await inRequest(() => call(`${listed.url}/?to=${encodeURIComponent(`${other.url}/?to=${listed.url}`)}`));
  expect(listed.seen).toEqual([EXPECTED, EXPECTED]);
  expect(other.seen).toEqual([{}]);
});

test('got decides again at each redirect, and so does a named import from before propagate()', async () => {
  const [listed, other] = [await recorder(), await recorder()];
  const { stderr } = await runScript(`
    const { get } = require('node:http');
    const { run } = require('throughline');
    require('throughline/http').propagate({ to: ['${listed.url}'] });
    run({ id: 'r1' }, async () => {
      await (await import('got')).default('${listed.url}/?to=${other.url}');
      get('${listed.url}', { agent: false });
    });`);
  expect(stderr).toBe('');
  expect(listed.seen.map((headers) => headers['x-request-id'])).toEqual(['r1', 'r1']);
  expect(other.seen).toEqual([{}]);
});

test('node:https is covered, and its scheme counts', async () => {
  // A shared key, so that the test needs no certificate.
  const psk = Buffer.alloc(32, 1);
  const tls = { ciphers: 'PSK+HIGH', maxVersion: 'TLSv1.2' } as const;
  const seen: object[] = [];
  const server = https.createServer(
    { ...tls, pskCallback: () => psk },
    (req, res) => (seen.push(pickOurs(req.headers)), res.end()),
  );
  const plain = await listen(server);
  const url = plain.replace('http', 'https');
  const client = {
    ...tls,
    agent: false,
    pskCallback: () => ({ psk, identity: 'test' }),
    checkServerIdentity: () => undefined,
  };
  for (const listed of [plain, url]) {
    list(listed);
    await inRequest(() => once(https.get(url, client), 'response'));
  }
  expect(seen).toEqual([{}, EXPECTED]);
});

test('the real destination counts, not the Host header or a proxy', async () => {
  const [listed, other] = [await recorder(), await recorder()];
  list([listed.url]);
  const hostOf = (url: string) => new URL(url).host;
  await inRequest(async () => {
    await send(other.url, { headers: { host: hostOf(listed.url) } });
    await send(other.url, { path: `${listed.url}/` });
    await send(other.url, { path: `${listed.url}/`, headers: { host: hostOf(listed.url) } });
    await send(listed.url, { headers: { host: 'virtual.test' } });
    await send(listed.url, { path: `${other.url}/`, headers: { host: hostOf(other.url) } });
  });
  expect(other.seen).toEqual([{}, {}, EXPECTED]);
  expect(listed.seen).toEqual([EXPECTED, {}]);
});

test('a call belongs to the request that made it, whoever ends it, and getHeaders() shows none of ours', async () => {
  const { url, seen } = await recorder();
  list(url);
  const req = inRequest(() => http.request(url, { agent: false }));
  run({ id: 'other' }, () => void req.end());
  await once(req, 'response');
  expect(seen).toEqual([EXPECTED]);
  expect(Object.keys(req.getHeaders())).toEqual(['host']);
});

test('a call that waits or is retried has the keys as they were when it was made', async () => {
  const seen: string[] = [];
  const url = await listen((req, res) => {
    const call = `${req.url} ${String(req.headers.baggage)}`;
    res.writeHead(seen.includes(call) ? 200 : 503).end();
    seen.push(call);
  });
  list(url);
  const pool = new Pool(url, { connections: 1 }).compose(interceptors.retry({ minTimeout: 1 }));
  // One object for every call, as the pool may hold on to it.
  const options = { method: 'GET', path: '/' } as const;
  await run(() =>
    Promise.all(
      ['a', 'b', 'c'].map(async (name) => {
        tenant.set(name);
        await (await pool.request(options)).body.text();
      }),
    ),
  );
  await pool.close();
  expect(seen.sort()).toEqual(['a', 'a', 'b', 'b', 'c', 'c'].map((name) => `/ tenant=${name}`));
});

test("undici's DNS interceptor does not hide a listed host, and a Host header does not make one", async () => {
  const { url, seen } = await recorder();
  list('orders.test');
  const records = [{ address: '127.0.0.1', family: 4, ttl: 1000 } as const];
  const agent = new Agent().compose(
    interceptors.dns({ lookup: (_host, _options, done) => done(null, records) }),
  );
  await inRequest(async () => {
    await agent.request({ method: 'GET', path: '/', origin: url.replace('127.0.0.1', 'orders.test') });
    await agent.request({ method: 'GET', path: '/', origin: url, headers: { host: 'orders.test' } });
  });
  await agent.close();
  expect(seen).toEqual([EXPECTED, {}]);
});

test('key.with() holds for a call', async () => {
  const { url, seen } = await recorder();
  list(url);
  await inRequest(() => tenant.with('other', () => Promise.all([viaFetch(url), send(url)])));
  expect(seen.map(({ baggage }) => baggage)).toEqual(['tenant=other', 'tenant=other']);
});

test('a trace that starts here with no SDK is sent only with startTrace', async () => {
  const [quiet, starting] = [await recorder(), await recorder()];
  list(quiet.url);
  await run({ id: 'r1' }, async () => {
    expect(logFields()).not.toHaveProperty('trace_id');
    const { traceId } = current()!;
    await Promise.all([
      viaFetch(quiet.url),
      send(quiet.url),
      run({ from: serialize() }, () => send(quiet.url)),
    ]);
    expect(outboundHeaders()).toEqual({ 'x-request-id': 'r1' });

    list(starting.url, { startTrace: true });
    await viaFetch(starting.url);
    expect(starting.seen[0]!.traceparent).toMatch(new RegExp(`^00-${traceId}-[0-9a-f]{16}-02$`));
    expect(outboundHeaders().traceparent).toContain(traceId);
  });
  expect(quiet.seen).toEqual([1, 2, 3].map(() => ({ 'x-request-id': 'r1' })));
  expect(run(logFields)).toHaveProperty('trace_id');
});

test('an observer is told of the start and end of each call to any host, and adds no header', async () => {
  const { url, seen } = await recorder();
  const events: string[] = [];
  const waits: number[] = [];
  const stop = observeCalls(({ id }, waited) => {
    events.push(`${id} starts`);
    waits.push(waited);
    return () => events.push(`${id} ends`);
  });
  stops.push({ stop });
  const pool = new Pool(url, { connections: 1 });
  const pooled = async () => (await undiciFetch(url, { dispatcher: pool })).text();
  await Promise.all([run({ id: 'a' }, pooled), run({ id: 'b' }, pooled), send(url)]);
  await run({ id: 'c' }, () => viaAxios(`${url}/?to=/`));
  const refusing = `http://127.0.0.1:${await freePort()}`;
  await run({ id: 'd' }, () => Promise.allSettled([send(refusing), viaFetch(refusing)]));
  await pool.close();
  await until(() => events.length >= 12);
  expect(events.sort()).toEqual(
    ['a', 'b', 'c', 'c', 'd', 'd'].flatMap((id) => [`${id} starts`, `${id} ends`]).sort(),
  );
  expect(waits.map(Math.sign)).toEqual([0, 1, 0, 0, 0, 0]);
  expect(seen.flatMap(Object.keys)).toEqual([]);
});

test('each propagate() has its own list and id header', async () => {
  const echo = () =>
    listen((req, res) => res.end(`${String(req.headers['x-request-id'])} ${String(req.headers['x-cid'])}`));
  const [first, second] = [await echo(), await echo()];
  const both = () => inRequest(() => Promise.all([viaFetch(first), viaFetch(second)]));
  list(first);
  list((url) => url.origin === second, { header: ' X-CID' });
  expect(await both()).toEqual(['r1 undefined', 'undefined r1']);
  stops[0]!.stop();
  stops[0]!.stop();
  expect(await both()).toEqual(['undefined undefined', 'undefined r1']);
  stops[1]!.stop();
  expect(await both()).toEqual(['undefined undefined', 'undefined undefined']);
});

test('outboundHeaders() gives the same headers, for a listed URL or for no URL', () => {
  list('http://127.0.0.1:1');
  inRequest(() => {
    expect(outboundHeaders()).toEqual(EXPECTED);
    expect(outboundHeaders('http://127.0.0.1:1/a')).toEqual(EXPECTED);
    expect(outboundHeaders('http://127.0.0.1:2/a')).toEqual({});
    expect(() => outboundHeaders('/a')).toThrow('a whole URL');
  });
  expect(outboundHeaders()).toEqual({});
});
