import type http from 'node:http';
import { background, current, key, run, scoped, serialize } from '@throughline/core';
import { send } from '#testing/http';
import { outboundHeaders } from '../index';
import {
  EXPECTED,
  limit,
  list,
  pickOurs,
  recorder,
  service,
  tenant,
  TRACE,
  traceparent,
  user,
} from './fixtures/services';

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
    ['a copy of the headers', (req: http.IncomingMessage) => pickOurs(req.headers)],
    [
      'a copy with an addition',
      (req: http.IncomingMessage) => ({
        ...pickOurs(req.headers),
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
      return JSON.parse((await send(back, { headers: pickOurs(req.headers) })).body);
    });
    expect(await ask(front, { baggage: `${baggage},a=1` })).toEqual([{ tenant: 'acme' }, 'tenant=acme,a=1']);
  });

  test.each([
    ['adds its own', 'tenant=evil,b=2', 'a=1', 'a=1,tenant=acme,b=2', '2'],
    ['sets one of our keys', 'tenant=evil', 'tenant=mine', 'tenant=mine', undefined],
    ['sets a name that came in', 'b=2', 'b=3', 'b=3,tenant=acme', undefined],
    ['copies and adds', 'tenant=evil,b=2', 'tenant=evil,b=2,a=1', 'a=1,tenant=acme,b=2', '2'],
    ['copies only some', 'b=2,c=3', 'c=3', 'tenant=acme,c=3', '1'],
    ["copies only Sentry's", 'b=2,sentry-a=1', 'sentry-a=1', 'tenant=acme,b=2,sentry-a=1', '1'],
    ['encodes a malformed copy', 'tenant=ev il', 'tenant=ev%20il', 'tenant=acme', undefined],
    ["encodes a copy's properties", 'tenant = evil;p', 'tenant=evil%3Bp', 'tenant=acme', undefined],
    ['writes text that is no member', 'b=2', 'junk,a=1', 'a=1,junk,tenant=acme,b=2', '2'],
    ['sets an empty header', 'b=2', '', 'tenant=acme,b=2', '1'],
  ])('a caller that %s', async (_, inbound, given, sent, vouched) => {
    const { url, seen } = await recorder();
    list(url);
    const front = await service(async () => {
      tenant.set('acme');
      const headers = { baggage: given, 'throughline-vouched': '9' };
      await Promise.all([send(url, { headers }), fetch(url, { headers })]);
    });
    await send(front, { headers: { baggage: inbound } });
    expect(seen.map((headers) => [headers.baggage, headers['throughline-vouched']])).toEqual([
      [sent, vouched],
      [sent, vouched],
    ]);
  });

  test.each<[string, (work: () => Promise<unknown>) => unknown]>([
    ['background()', (work) => background('later', work)],
    ['scoped()', (work) => scoped('message', work)()],
    ['run({ from })', (work) => run({ from: serialize() }, work)],
  ])("a client's baggage that is copied inside %s is not vouched for", async (_, start) => {
    const { url, seen } = await recorder();
    list(url);
    const front = await service((req) => {
      tenant.set('acme');
      return start(() => send(url, { headers: { baggage: req.headers.baggage } }));
    });
    await send(front, { headers: { baggage: 'tenant=evil,b=2' } });
    expect(seen).toMatchObject([{ baggage: 'tenant=acme,b=2', 'throughline-vouched': '1' }]);
  });

  test('headers from outboundHeaders() vouch for no more in another context', async () => {
    const { url, seen } = await recorder();
    list(url);
    const headers = await ask(await service(() => (tenant.set('acme'), outboundHeaders())), {
      baggage: 'b=2',
    });
    await run(() => send(url, { headers }));
    expect(seen).toMatchObject([{ baggage: 'tenant=acme,b=2', 'throughline-vouched': '1' }]);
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

describe.each<[string, (url: string, headers: Record<string, string>) => Promise<{ status: number }>]>([
  ['fetch', (url, headers) => fetch(url, { method: 'POST', body: 'x', headers })],
  ['node:http', (url, headers) => send(url, { method: 'POST', body: 'x', headers })],
])('a large call through %s', (_, call) => {
  const tracestate = Array.from({ length: 28 }, (_value, n) => `k${n}=${'v'.repeat(250)}`).join();
  const baggage = Array.from({ length: 32 }, (_value, n) => `b${n}=${'v'.repeat(245)}`).join();
  const withLargeTrace = <Result>(fn: () => Result) =>
    run({ id: 'r1', from: { traceparent, tracestate, baggage } }, () => (tenant.set('acme'), fn()));

  test('loses tracestate first, then the baggage that is passed on', async () => {
    const { url, seen } = await recorder();
    list(url);
    for (const size of [10, 4000, 12_000])
      await withLargeTrace(() => call(url, { cookie: 'c'.repeat(size) }));
    const [small, medium, large] = seen;
    expect(small).toMatchObject({ tracestate, baggage: `tenant=acme,${baggage}` });
    expect(medium).toMatchObject({
      tracestate: expect.stringMatching(/^k0=.*,k12=.*v{250}$/),
      baggage: small!.baggage,
    });
    expect(medium!.tracestate).not.toContain('k27');
    expect(large).toEqual({
      ...EXPECTED,
      tracestate: undefined,
      baggage: expect.stringMatching(/^tenant=acme,b0=/),
    });
  });

  test('is refused with our headers only if it is without them', async () => {
    const errors = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    const { url } = await recorder();
    const sizes = Array.from({ length: 50 }, (_value, n) => 7700 + n * 15);
    const callAll = async () => {
      const statuses = [];
      for (const size of sizes) {
        const headers = { cookie: 'c'.repeat(size), baggage };
        statuses.push((await withLargeTrace(() => call(`${url}/?${'q'.repeat(100)}`, headers))).status);
        statuses.push((await withLargeTrace(() => call(url, { cookie: 'c'.repeat(size + 8000) }))).status);
      }
      return statuses;
    };
    const without = await callAll();
    list(url);
    const withOurs = await callAll();
    errors.mockRestore();
    expect(new Set(without)).toEqual(new Set([200, 431]));
    expect(withOurs.filter((status, at) => status !== 200 && without[at] === 200)).toEqual([]);
  });
});
