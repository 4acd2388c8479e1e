import { once } from 'node:events';
import http, { type IncomingHttpHeaders } from 'node:http';
import https from 'node:https';
import axios from 'axios';
import { fetch as undiciFetch, Pool } from 'undici';
import { current, key, run } from '@throughline/core';
import { listen, send } from '#testing/http';
import { runScript } from '#testing/program';
import {
  outboundHeaders,
  propagate,
  requestContext,
  type PropagateOptions,
  type RequestContextOptions,
} from '../index';

const tenant = key<string>('tenant', { propagate: true });
const limit = key<number>('limit', { propagate: true });
const user = key<string>('user', { log: true, span: true });

const OURS = ['x-request-id', 'traceparent', 'tracestate', 'baggage', 'throughline-vouched'];
const TRACE = 'a'.repeat(32);
const traceparent = `00-${TRACE}-${'b'.repeat(16)}-03`;

const stops: Array<{ stop(): void }> = [];
afterEach(() => stops.splice(0).forEach((propagation) => propagation.stop()));
const list = (to: PropagateOptions['to'], header?: string) => stops.push(propagate({ to, header }));

const oursIn = (headers: IncomingHttpHeaders) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => OURS.includes(name)));

/** A server that notes our headers, and redirects to `?to=`. */
async function recorder() {
  const seen: IncomingHttpHeaders[] = [];
  const url = await listen((req, res) => {
    seen.push(oursIn(req.headers));
    const location = new URL(req.url!, 'http://localhost').searchParams.get('to');
    res.writeHead(location ? 302 : 200, location ? { location } : {}).end();
  });
  return { url, seen };
}

function service(handle: (req: http.IncomingMessage) => unknown, options?: RequestContextOptions<object>) {
  const middleware = requestContext(options);
  return listen(
    (req, res) => void middleware(req, res, async () => res.end(JSON.stringify(await handle(req)))),
  );
}

function inRequest<Result>(fn: () => Result) {
  return run({ id: 'r1', from: { traceparent, tracestate: 'v=1' } }, () => {
    tenant.set('acme');
    user.set('ada');
    return fn();
  });
}

const EXPECTED = {
  'x-request-id': 'r1',
  traceparent: expect.stringMatching(`^00-${TRACE}-(?!b{16})[0-9a-f]{16}-03$`),
  tracestate: 'v=1',
  baggage: 'tenant=acme',
};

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
    (req, res) => (seen.push(oursIn(req.headers)), res.end()),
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

test("a call that waits in a full undici pool gets its own request's headers", async () => {
  const url = await listen((req, res) => res.end(req.headers['x-request-id'] ?? 'none'));
  list(url);
  const pool = new Pool(url, { connections: 1 });
  const ids = ['a', 'b', 'c', 'd'];
  const call = async () => (await pool.request({ method: 'GET', path: '/' })).body.text();
  const answers = await Promise.all(ids.map((id) => run({ id }, call)));
  await pool.close();
  expect(answers).toEqual(ids);
});

test("a fetch that waits in a full pool never gets another request's headers", async () => {
  // A long body ends as its reader asks for more, and that frees the connection.
  const url = await listen((req, res) =>
    res.end(String(req.headers['x-request-id'] ?? 'none').padEnd(300_000)),
  );
  list(url);
  const dispatcher = new Pool(url, { connections: 1 });
  const ids = ['a', 'b', 'c', 'd', 'e', 'f'];
  const call = async () => (await (await undiciFetch(url, { dispatcher })).text()).trim();
  const answers = await Promise.all(ids.map((id) => run({ id }, call)));
  await dispatcher.close();
  expect(answers).toEqual(['a', ...ids.slice(1).map((id) => expect.stringMatching(`^(${id}|none)$`))]);
});

test('each propagate() has its own list and id header, and the last stop() takes the hooks away', async () => {
  const { addRequest } = http.Agent.prototype as any;
  const echo = () =>
    listen((req, res) => res.end(`${String(req.headers['x-request-id'])} ${String(req.headers['x-cid'])}`));
  const [first, second] = [await echo(), await echo()];
  const both = () => inRequest(() => Promise.all([viaFetch(first), viaFetch(second)]));
  list(first);
  list((url) => url.origin === second, ' X-CID');
  expect(await both()).toEqual(['r1 undefined', 'undefined r1']);
  stops[0]!.stop();
  stops[0]!.stop();
  expect(await both()).toEqual(['undefined undefined', 'undefined r1']);
  stops[1]!.stop();
  expect(await both()).toEqual(['undefined undefined', 'undefined undefined']);
  expect((http.Agent.prototype as any).addRequest).toBe(addRequest);
  expect(Object.hasOwn(http.ClientRequest.prototype, '_storeHeader')).toBe(false);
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

describe('baggage', () => {
  const keys = () => ({ tenant: tenant.get(), limit: limit.get(), user: user.get() });
  const ask = async (url: string, headers: http.OutgoingHttpHeaders) =>
    JSON.parse((await send(url, { headers })).body);
  const baggage = 'tenant=evil,limit=3;type=number,user=root';

  test('sets propagate keys only when the sender is trusted', async () => {
    expect(await ask(await service(keys), { baggage })).toEqual({});
    expect(await ask(await service(keys, { trustBaggage: () => false }), { baggage })).toEqual({});
    expect(await ask(await service(keys, { trustBaggage: true }), { baggage })).toEqual({
      tenant: 'evil',
      limit: 3,
    });
  });

  test('64 foreign members in 8,192 bytes pass unchanged, after ours', async () => {
    const members = Array.from({ length: 64 }, (_, n) => `${`k${n} = %41`.padEnd(125, 'v')};p`);
    const foreign = `${members.join()}q`;
    expect(foreign).toHaveLength(8192);
    const url = await service(() => (tenant.set('acme'), outboundHeaders()));
    const sent = await ask(url, { baggage: `${baggage},${foreign},past=limit` });
    expect(sent).toMatchObject({ baggage: `tenant=acme,${foreign}`, 'throughline-vouched': '1' });
  });

  test('a value too large for a header is left out and reported, and the others go', () => {
    const errors = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    run(() => {
      tenant.set('x'.repeat(9000));
      limit.set(1);
      expect(outboundHeaders().baggage).toBe('limit=1;type=number');
    });
    expect(errors).toHaveBeenCalledTimes(1);
    errors.mockRestore();
  });

  test.each([
    ['a new call', () => ({})],
    ['a copy of the headers', (req: http.IncomingMessage) => oursIn(req.headers)],
    [
      'a copy with an addition',
      (req: http.IncomingMessage) => ({
        ...oursIn(req.headers),
        baggage: `${String(req.headers.baggage)},a=1`,
      }),
    ],
  ])(
    "a client's member for a key that the gateway does not know sets nothing behind it: %s",
    async (name, headersFor) => {
      let read: () => unknown = () => {};
      const back = await service((req) => [read(), req.headers.baggage], { trustBaggage: true });
      list(back);
      // One process plays both parts, so the key is declared once the gateway has sent its headers.
      const unknown = `late-${name.length}`;
      const front = await service(async (req) => {
        const answer = send(back, { headers: headersFor(req) });
        read = key(unknown, { propagate: true }).get;
        return JSON.parse((await answer).body);
      });
      const answer = await ask(front, { baggage: `${unknown}=evil`, 'throughline-vouched': '9' });
      expect(answer).toEqual([null, expect.stringContaining(`${unknown}=evil`)]);
    },
  );

  test("a proxy's copy of the baggage gains our keys and loses the client's claims to them", async () => {
    const back = await service((req) => [keys(), req.headers.baggage], { trustBaggage: true });
    list(back);
    const front = await service(async (req) => {
      tenant.set('acme');
      return JSON.parse((await send(back, { headers: oursIn(req.headers) })).body);
    });
    expect(await ask(front, { baggage: `${baggage},a=1` })).toEqual([{ tenant: 'acme' }, 'tenant=acme,a=1']);
  });

  test('what a trusted sender vouched for is vouched for again', async () => {
    const url = await service(() => outboundHeaders(), { trustBaggage: true });
    expect(
      await ask(url, { baggage: 'a=1,tenant=acme,b=2,limit=9', 'throughline-vouched': '2' }),
    ).toMatchObject({
      baggage: 'tenant=acme,a=1,b=2',
      'throughline-vouched': '2',
    });
  });
});

test('malformed, repeated and huge headers start a new trace, and the request is served', async () => {
  const url = await service(() => ({ trace: current()!.traceId, ...outboundHeaders() }), {
    trustBaggage: true,
  });
  for (const headers of [
    { traceparent: [traceparent, traceparent], tracestate: 'v=1' },
    { traceparent: 'x'.repeat(5000), tracestate: ','.repeat(5000), baggage: '%'.repeat(5000) },
    { traceparent: '\xff', baggage: ['limit={;type=json', '=;='] },
  ]) {
    const { status, body } = await send(url, { headers });
    expect(status).toBe(200);
    expect(Object.keys(JSON.parse(body))).toEqual(['trace', 'x-request-id']);
    expect(body).not.toContain(TRACE);
  }
});
