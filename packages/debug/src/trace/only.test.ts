import { createMatcher } from './only';

const request = { id: '7f3a', name: 'GET /orders/:id', path: '/orders/caf%C3%A9-12' };

test.each([
  'GET /orders/:id',
  '  get   /Orders/:id ',
  '/orders',
  '/orders/',
  'orders',
  '/orders/*',
  '/orders/café-12',
  'http://localhost:3000/orders/caf%C3%A9-12?page=2',
  'GET',
  '7f3a',
])('%j chooses the request', (pattern) => {
  expect(createMatcher(['/other', pattern])(request)).toBe(true);
});

test.each(['POST /orders/:id', '/order', '/orders/café-1', '/', '/orders/(', '7f3'])(
  '%j does not',
  (pattern) => {
    expect(createMatcher([pattern])(request)).toBe(false);
  },
);
