import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { current, key, observe, run, type Context } from '@throughline/core';
import { requestContext as forHttp } from '@throughline/http';
import Fastify from 'fastify';
import { strayCalls } from '#testing/frameworks';
import { listen, send } from '#testing/http';
import { until } from '#testing/timing';
import { requestContext } from './index';

const headers = { 'x-request-id': 'r1' };
const other = new AsyncLocalStorage();

function start(options = {}) {
  const app = Fastify(options);
  app.register(requestContext);
  return app;
}

describe.each(strayCalls)('hooks that call done %s', (_how, stray) => {
  test('leave every later hook, parser and handler in the request, with other stores', async () => {
    const hooks = [
      'onRequest',
      'preParsing',
      'preValidation',
      'preHandler',
      'preSerialization',
      'onSend',
      'onResponse',
    ];
    const seen: string[] = [];
    const note = (place: string) => seen.push(`${place} ${current()?.id} ${other.getStore() as string}`);
    const app = start().addHook('onRequest', (_request, _reply, done) => other.run('kept', done));
    for (const name of hooks)
      app.addHook(name as never, ((...args: any[]) => (note(name), stray(() => args.at(-1)()))) as never);
    app.addContentTypeParser('a/b', (_request, _payload, done) => (note('parser'), done(null)));
    app.post('/', (_request, reply) => (note('handler'), stray(() => reply.send({}))));
    await app.inject({
      method: 'POST',
      url: '/',
      headers: { ...headers, 'content-type': 'a/b' },
      payload: 'x',
    });
    await until(() => seen.length === 9);
    expect(seen.toSorted()).toEqual(
      [...hooks, 'parser', 'handler'].map((place) => `${place} r1 kept`).toSorted(),
    );
  });

  test('leave a parser that follows onRequest in the request', async () => {
    const app = start().addHook('onRequest', (_request, _reply, done) => stray(() => done()));
    app.addContentTypeParser('a/b', (_request, _payload, done) => done(null, current()?.id));
    app.post('/', async (request) => request.body);
    const sent = { ...headers, 'content-type': 'a/b' };
    expect((await app.inject({ method: 'POST', url: '/', headers: sent, payload: 'x' })).body).toBe('r1');
  });

  test('leave error and not-found handlers in the request', async () => {
    const app = start();
    app.setErrorHandler((error: Error, _request, reply) => reply.send(`${error.message} ${current()?.id}`));
    app.setNotFoundHandler((_request, reply) => reply.send(`404 ${current()?.id} ${current()?.name}`));
    app.get(
      '/fails',
      { preHandler: (_request, _reply, done) => stray(() => done(new Error('boom'))) },
      async () => '',
    );
    app.get('/gone', (_request, reply) => stray(() => reply.callNotFound()));
    const bodies = await Promise.all(
      ['/fails', '/gone', '/none'].map(async (url) => (await app.inject({ url, headers })).body),
    );
    expect(bodies).toEqual(['boom r1', '404 r1 GET /gone', '404 r1 GET']);
  });

  test('are named to observers, and healthy ones are not', async () => {
    const repair = jest.fn();
    const watching = observe({ repair });
    const app = start().addHook('onRequest', async () => {});
    app.addHook('preHandler', function authenticate(_request, _reply, done) {
      stray(() => done());
    });
    await app.get('/', async () => 'ok').inject('/');
    watching.stop();
    expect(repair.mock.calls.map(([, { by }]) => by.name)).toEqual([expect.stringContaining('authenticate')]);
  });
});

test('a scope opened around done keeps its deadline while the body is read', async () => {
  const app = start().addHook('onRequest', (_request, _reply, done) => run({ timeout: 5 }, done));
  app.post('/', async () => {
    const { signal, ended } = current()!;
    if (!signal.aborted && !ended) await once(signal, 'abort');
    return [ended, signal.aborted];
  });
  await app.ready();
  const post = { method: 'POST', headers: { 'content-type': 'text/plain' }, body: 'x' };
  expect((await send(await listen(app.server), post)).body).toBe('[false,true]');
});

test.each([true, false])('an async hook is not blamed for where it starts (logger: %s)', async (logs) => {
  const repair = jest.fn();
  const watching = observe({ repair });
  const app = Fastify({ logger: logs && { stream: { write() {} } } });
  const seen: unknown[] = [];
  const innocent = async () => void seen.push(current()?.id);
  app.addHook('onRequest', innocent).register(requestContext);
  app.addHook('preHandler', function loses(_request, _reply, done) {
    strayCalls[0]![1](() => done());
  });
  await app
    .addHook('preHandler', innocent)
    .get('/', async () => 'ok')
    .inject({ url: '/', headers });
  watching.stop();
  expect(seen).toEqual(['r1', 'r1']);
  expect(repair.mock.calls.map(([, { by }]) => by.name)).toEqual([expect.stringContaining('loses')]);
});

test('onTimeout and onRequestAbort run in their request', async () => {
  const seen: unknown[] = [];
  const app = start({ connectionTimeout: 200 });
  app.addHook('onTimeout', async () => void seen.push(['timeout', current()?.id]));
  app.addHook('onRequestAbort', async (_request) => void seen.push(['abort', current()?.id]));
  await app.get('/', () => {}).ready();
  httpRequest(await listen(app.server), { headers })
    .on('error', () => {})
    .end();
  await until(() => seen.length === 2);
  expect(seen).toEqual([
    ['timeout', 'r1'],
    ['abort', 'r1'],
  ]);
});

test("Fastify's first log line, and hooks added before the plugin, are in the request", async () => {
  const seen: unknown[] = [];
  const app = Fastify({
    logger: { stream: { write: (line) => seen.push([JSON.parse(line).msg, current()?.id]) } },
  });
  app.addHook('onRequest', async () => void seen.push(['early hook', current()?.id]));
  await app
    .register(requestContext)
    .get('/', async () => 'ok')
    .inject({ url: '/', headers });
  expect(seen).toEqual([
    ['incoming request', 'r1'],
    ['early hook', 'r1'],
    ['request completed', 'r1'],
  ]);
});

test('the name has the full pattern, and an injected request ends without aborting', async () => {
  let context: Context | undefined;
  const app = start();
  app.register(async (shop) => void shop.get('/orders/:id', async () => (context = current()!).name), {
    prefix: '/shops/:shop',
  });
  expect((await app.inject('/shops/9/orders/7')).body).toBe('GET /shops/:shop/orders/:id');
  await until(() => context!.ended);
  expect(context!.signal.aborted).toBe(false);
});

test('registered inside a plugin it covers that plugin alone, and twice it is one context', async () => {
  const [user, role] = [key<string>('user'), key<string>('role')];
  const answer = async () => [current()?.id, user.get(), role.get()];
  const app = Fastify().get('/outside', answer);
  app.register(async (inside) => {
    inside.register(requestContext, { setKeys: () => user.set('ada') });
    inside.register(requestContext, { setKeys: () => role.set(`${user.get()}'s`), trustId: false });
    inside.get('/inside', answer);
  });
  expect((await app.inject({ url: '/inside', headers })).json()).toEqual(['r1', 'ada', "ada's"]);
  expect((await app.inject({ url: '/outside', headers })).json()).toEqual([null, null, null]);
});

test.each([true, false])('setKeys runs once, wherever the plugin stands (logger: %s)', async (logs) => {
  const setKeys = jest.fn();
  const app = Fastify({ logger: logs && { stream: { write() {} } } }).addHook('onRequest', async () => {});
  await app
    .register(requestContext, { setKeys })
    .get('/', async () => 'ok')
    .inject('/');
  expect(setKeys).toHaveBeenCalledTimes(1);
});

test.each([undefined, { header: 'x-id' }])(
  'calling the plugin is refused with the remedy (%#)',
  (options) => {
    expect(() => (requestContext as Function)(options)).toThrow('Fix: app.register(requestContext, options)');
  },
);

test('the middleware of another entry, called as a plugin, is refused with the remedy', () => {
  expect(() => forHttp(Fastify() as never)).toThrow("from 'throughline/fastify'");
});
