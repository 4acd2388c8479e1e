import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from 'node:events';
import { request } from 'node:http';
import { bind, current, key, observe, recordError, run, type Context } from '@throughline/core';
import { frameworks } from '#testing/frameworks';
import { listen, send } from '#testing/http';
import { until } from '#testing/timing';
import { requestContext, setRoute } from './index';

const user = key('user');

test.each([
  ['a new request', {}, 'mine'],
  ['a skipped request', { skip: () => true }, undefined],
])('%s never takes over the context that it finds', async (_, options, id) => {
  const middleware = requestContext(options);
  const origin = await listen((req, res) =>
    run({ id: 'stale' }, () => {
      user.set('ada');
      middleware(req, res, () => res.end(JSON.stringify({ id: current()?.id, user: user.get() })));
    }),
  );
  expect(JSON.parse((await send(origin, { headers: { 'x-request-id': 'mine' } })).body)).toEqual({ id });
});

test('mounted twice it is one context, and both mounts set their keys', async () => {
  const [first, second] = [requestContext(), requestContext({ setKeys: () => user.set('ada') })];
  const origin = await listen((req, res) =>
    first(req, res, () => {
      const context = current();
      second(req, res, () => res.end(`${current() === context} ${user.get() as string}`));
    }),
  );
  expect((await send(origin)).body).toBe('true ada');
});

test('the name is the method until setRoute gives the pattern, and never holds the path', async () => {
  const middleware = requestContext();
  const origin = await listen((req, res) =>
    middleware(req, res, () => {
      const before = current()!.name;
      setRoute('/orders/:id');
      res.end(JSON.stringify([before, current()!.name, current()!.path]));
    }),
  );
  expect(JSON.parse((await send(`${origin}/orders/7?token=a`)).body)).toEqual([
    'GET',
    'GET /orders/:id',
    '/orders/7',
  ]);
});

test('a server that starts inside a job keeps the stores that earlier middleware set', async () => {
  const other = new AsyncLocalStorage<string>();
  const middleware = requestContext();
  const origin = await run({ id: 'start-up' }, () =>
    listen((req, res) =>
      other.run('kept', () =>
        middleware(req, res, () => res.end(`${current()!.root.id} ${other.getStore()}`)),
      ),
    ),
  );
  expect((await send(origin, { headers: { 'x-request-id': 'r1' } })).body).toBe('r1 kept');
});

test.each(frameworks)('on %s, recordError() reaches the outcome', async (_, create) => {
  const end = jest.fn();
  const watching = observe({ end });
  await send(await listen(await create((_req, res) => (recordError('boom'), res.writeHead(500).end()))));
  await until(() => end.mock.calls.length);
  watching.stop();
  expect(end.mock.calls[0][1]).toEqual({ status: 500, aborted: false, failed: true, error: 'boom' });
});

describe('a scope that starts under an ended one', () => {
  const isAborted = () => run(() => current()!.signal.aborted);

  async function open(handle: (end: () => void) => unknown, timeout?: number) {
    const middleware = requestContext({ timeout });
    let context: Context | undefined;
    const origin = await listen((req, res) =>
      middleware(req, res, () => ((context = current()), handle(() => res.end()))),
    );
    const client = request(origin, { agent: false }, (res) => res.resume())
      .on('error', () => {})
      .end();
    await until(() => context);
    return { client, context: context! };
  }

  test("does not inherit the request's deadline", async () => {
    let late!: () => boolean;
    const { context } = await open(async (end) => {
      late = bind(isAborted);
      await once(current()!.signal, 'abort');
      end();
    }, 1);
    await until(() => context.ended);
    expect([context.signal.aborted, late()]).toEqual([true, false]);
  });

  test('aborts when the client leaves, and starts aborted after that', async () => {
    let late!: () => boolean;
    let waiting: Promise<unknown> | undefined;
    const { client, context } = await open(() => {
      late = bind(isAborted);
      waiting = run(() => bind(() => run(() => once(current()!.signal, 'abort'))))();
    });
    client.destroy();
    await waiting;
    await until(() => context.ended);
    expect(late()).toBe(true);
  });
});

test('given to a server or to Koa as it is, the middleware says how to call it', () => {
  const middleware = requestContext() as Function;
  expect(() => middleware({}, () => {})).toThrow('Fix: createServer((req, res) => context(req, res,');
});
