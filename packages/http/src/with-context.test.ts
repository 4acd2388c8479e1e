import { AsyncLocalStorage } from 'node:async_hooks';
import { current, run, type Context } from '@throughline/core';
import { listen, send } from '#testing/http';
import { requestContext, setRoute, withContext } from './index';

const get = (init?: RequestInit) =>
  new Request('http://127.0.0.1/a?b', { headers: { 'x-request-id': 'r1' }, ...init });

function serving(respond: () => Response) {
  const seen = {} as { context: Context };
  const handle = withContext(() => {
    seen.context = current()!;
    return respond();
  });
  return { seen, handle };
}

const endless = () =>
  new Response(
    new ReadableStream(
      { pull: (stream) => stream.enqueue(Buffer.from(current()?.id ?? 'none')) },
      { highWaterMark: 0 },
    ),
  );

test('the response keeps its status and headers, gains the id, and the request ends with its body', async () => {
  const headers: Array<[string, string]> = [
    ['set-cookie', 'a=1'],
    ['set-cookie', 'b=2'],
  ];
  const { seen, handle } = serving(() => new Response('hello', { status: 201, headers }));
  const response = await handle(get());
  expect([response.status, response.headers.getSetCookie(), response.headers.get('x-request-id')]).toEqual([
    201,
    ['a=1', 'b=2'],
    'r1',
  ]);
  expect(seen.context).toMatchObject({ id: 'r1', path: '/a', ended: false });
  expect(await response.text()).toBe('hello');
  expect([seen.context.ended, seen.context.signal.aborted]).toEqual([true, false]);
});

test('a stream is pulled in its request, and cancelling it aborts', async () => {
  const { seen, handle } = serving(endless);
  const reader = (await handle(get())).body!.getReader();
  const { value } = await run({ id: 'reader' }, () => reader.read());
  expect(String(value)).toBe('r1');
  await reader.cancel();
  expect([seen.context.ended, seen.context.signal.aborted]).toEqual([true, true]);
});

test('a body that is cancelled once its declared length is read does not abort', async () => {
  const { seen, handle } = serving(
    () => new Response(endless().body, { headers: { 'content-length': '4' } }),
  );
  const reader = (await handle(get())).body!.getReader();
  await reader.read();
  expect(seen.context.ended).toBe(false);
  await reader.read();
  await reader.cancel();
  expect([seen.context.ended, seen.context.signal.aborted]).toEqual([true, false]);
});

test.each([
  ['text', () => new Response('héllo'), '6'],
  ['JSON', () => Response.json({}), '2'],
  ['nothing', () => new Response(''), '0'],
  ['bytes', () => new Response(new Uint8Array(200_000)), '200000'],
  ['an endless stream', endless, null],
  ['a stream that is silent so far', () => new Response(new ReadableStream()), null],
])('a body of %s has the length that the server would have given it', async (_, respond, length) => {
  expect((await serving(respond).handle(get())).headers.get('content-length')).toBe(length);
});

test('a stream that fails at once fails for its reader, after what came before', async () => {
  const chunks = [Buffer.from('first')];
  const pull = (stream: ReadableStreamDefaultController) =>
    chunks.length > 0 ? stream.enqueue(chunks.pop()) : stream.error(new Error('boom'));
  const { seen, handle } = serving(() => new Response(new ReadableStream({ pull }, { highWaterMark: 0 })));
  const reader = (await handle(get())).body!.getReader();
  expect(String((await reader.read()).value)).toBe('first');
  await expect(reader.read()).rejects.toThrow('boom');
  expect(seen.context.ended).toBe(true);
});

test.each([
  ['immutable headers and no body', () => Response.redirect('http://127.0.0.1/b'), 'GET'],
  ['a body that HEAD never reads', endless, 'HEAD'],
])('a response with %s ends at once', async (_, respond, method) => {
  const { seen, handle } = serving(respond);
  expect((await handle(get({ method }))).headers.get('x-request-id')).toBe('r1');
  expect([seen.context.ended, seen.context.signal.aborted]).toEqual([true, false]);
});

test("the request's own signal aborts the context's", async () => {
  const client = new AbortController();
  const { seen, handle } = serving(endless);
  await handle(get({ signal: client.signal }));
  client.abort();
  expect([seen.context.ended, seen.context.signal.aborted]).toEqual([true, true]);
});

test('a failure reaches the server, and ends the request', async () => {
  const { seen, handle } = serving(() => {
    throw new Error('boom');
  });
  await expect(handle(get())).rejects.toThrow('boom');
  expect(seen.context.ended).toBe(true);
});

test('further arguments pass through, a found context is left, and two wrappers make one context', async () => {
  const inner = withContext((_request, outer: Context) =>
    Response.json([current()?.id, current() === outer]),
  );
  const handle = withContext((request) => inner(request, current()!));
  expect(await (await run({ id: 'stale' }, () => handle(get()))).json()).toEqual(['r1', true]);
});

describe('inside an open request', () => {
  const other = new AsyncLocalStorage();
  type Change = (parts: { url: string; method: string; headers: Record<string, string> }) => unknown;

  test.each<[string, Change, boolean]>([
    ['the same request', () => {}, true],
    ['the same, with no connection header', ({ headers }) => delete headers.connection, true],
    ['the same, at its own host', (parts) => (parts.url = parts.url.replace('localhost', 'shop.test')), true],
    ['another host', (parts) => (parts.url = parts.url.replace('localhost', 'other.test')), false],
    ['another method', (parts) => (parts.method = 'POST'), false],
    ['another query', (parts) => (parts.url += '1'), false],
    ['another cookie', ({ headers }) => (headers.cookie = 'user=eve'), false],
    ['a header more', ({ headers }) => (headers.authorization = 'eve'), false],
    ['a header less', ({ headers }) => delete headers.cookie, false],
  ])('%s joins it or starts anew, and keeps other stores', async (_, change, joins) => {
    const middleware = requestContext();
    const handle = withContext((_request, outer: Context) =>
      Response.json([current() === outer, other.getStore()]),
    );
    const origin = await listen((req, res) =>
      middleware(req, res, async () => {
        const parts = {
          url: `http://localhost${req.url}`,
          method: 'GET',
          headers: { ...req.headers } as any,
        };
        change(parts);
        const response = await other.run('kept', () => handle(new Request(parts.url, parts), current()!));
        res.end(await response.text());
      }),
    );
    const { body } = await send(origin, {
      path: '/a/{b}?c=',
      headers: { cookie: 'user=ada', host: 'shop.test:8080' },
    });
    expect(JSON.parse(body)).toEqual([joins, 'kept']);
  });
});

test('a context that was read earlier follows the route and the end, in a nested scope too', async () => {
  let seen: Context[] = [];
  await withContext(() => {
    seen = [current()!, run(() => current()!)];
    setRoute('/a');
    expect({ ...seen[0] }).toEqual({ id: 'r1', name: 'GET /a', ended: false });
    return new Response(null);
  })(get());
  expect(seen.map((context) => ({ ...context }))).toEqual(
    [1, 2].map(() => ({ id: 'r1', name: 'GET /a', ended: true })),
  );
});
