import type { ServerResponse } from 'node:http';
import { listen, send } from '#testing/http';
import { requestContext } from './index';

test.each([
  ['removed', (res: ServerResponse) => res.removeHeader('x-request-id'), 'r1'],
  ['replaced', (res: ServerResponse) => res.setHeader('x-request-id', 'mine'), 'mine'],
])('a response whose id header was %s still has one', async (_, change, expected) => {
  const context = requestContext();
  const origin = await listen((req, res) => context(req, res, () => (change(res), void res.end())));
  const { headers } = await send(origin, { headers: { 'x-request-id': 'r1' } });
  expect(headers['x-request-id']).toBe(expected);
});

test('the id can be read from a response that already has a header', async () => {
  const context = requestContext();
  const origin = await listen((req, res) => {
    res.setHeader('vary', 'origin');
    context(req, res, () => void res.end(res.getHeader('x-request-id')));
  });
  const response = await fetch(origin, { headers: { 'x-request-id': 'r1' } });
  expect(await response.text()).toBe('r1');
});
