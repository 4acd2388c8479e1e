import { current, key, run } from '@throughline/core';
import { listen, send } from '#testing/http';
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
