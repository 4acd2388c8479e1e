// Fastify with the plugins and servers that take a request off its usual path.
import { once } from 'node:events';
import { connect, constants } from 'node:http2';
import middie from '@fastify/middie';
import websocket from '@fastify/websocket';
import { current, observe, type Context } from '@throughline/core';
import Fastify, { type FastifyInstance } from 'fastify';
import { strayCalls } from '#testing/frameworks';
import { listen } from '#testing/http';
import { until } from '#testing/timing';
import { requestContext } from './index';

const headers = { 'x-request-id': 'r1' };

describe.each([
  ['before', [middie, requestContext]],
  ['after', [requestContext, middie]],
])('@fastify/middie, registered %s the plugin', (_order, plugins) => {
  test.each(strayCalls)('heals and names a middleware that calls next %s', async (_how, stray) => {
    const seen: unknown[] = [];
    const loses = (_req: unknown, _res: unknown, next: () => void) => {
      seen.push(current()?.id);
      stray(next);
    };
    const app = Fastify();
    for (const plugin of plugins) await app.register(plugin as never);
    app.use(loses).use('/orders', [loses, loses]);
    app.register(async (child: FastifyInstance) => {
      child.use(loses).get('/orders/:id', async () => current()?.id);
    });
    const repair = jest.fn();
    const watching = observe({ repair });
    const { body } = await app.inject({ url: '/orders/7', headers });
    watching.stop();

    expect([...seen, body]).toEqual(Array(5).fill('r1'));
    expect(repair.mock.calls.map(([, { by }]) => by)).toEqual(Array(4).fill(loses));
  });
});

test("another plugin's `use` is left alone", async () => {
  const use = () => {};
  const app = await Fastify().register(requestContext);
  expect(app.decorate('use', use as never).use).toBe(use);
});

test("@fastify/websocket's injectWS, whose request is a plain object, has a context", async () => {
  const app = Fastify();
  await app.register(requestContext).register(websocket);
  let context: Context | undefined;
  app.get('/live', { websocket: true }, (socket) => {
    context = current();
    socket.on('message', () => socket.send('pong'));
  });
  await app.ready();
  const client = await app.injectWS('/live', { headers });
  client.send('ping');
  await once(client, 'message');
  client.terminate();
  expect(context).toMatchObject({ id: 'r1', name: 'GET /live', ended: true });
});

test('on HTTP/2, each stream has its context and its echo, and only a cancelled one aborts', async () => {
  const contexts = new Map<string, Context>();
  const app = Fastify({ http2: true });
  app.register(requestContext, { setKeys: (request) => void contexts.set(request.url, current()!) });
  app.post('/orders', async () => current()?.id).get('/wait', () => {});
  await app.ready();
  const client = connect(await listen(app.server));
  const waiting = client.request({ ':path': '/wait' });
  const posted = client.request({
    ':path': '/orders',
    ':method': 'POST',
    'content-type': 'text/plain',
    ...headers,
  });
  await until(() => contexts.size === 2);
  waiting.close(constants.NGHTTP2_CANCEL);
  const [head] = await once(posted.end('body'), 'response');
  expect([head['x-request-id'], (await posted.toArray()).join('')]).toEqual(['r1', 'r1']);
  await until(() => [...contexts.values()].every(({ ended }) => ended));
  client.destroy();
  expect([...contexts.values()].map(({ name, signal }) => [name, signal.aborted])).toEqual([
    ['GET /wait', true],
    ['POST /orders', false],
  ]);
});
