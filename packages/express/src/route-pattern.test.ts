import { current } from '@throughline/core';
import request from 'supertest';
import { expressVersions } from '#testing/frameworks';
import { requestContext } from './index';

const answer = (_req: any, res: any) => res.send(current()?.name);
const pass = (_req: any, _res: any, next: any) => next();

describe.each(expressVersions)('%s', (_name, express) => {
  const nameOf = async (app: any, path: string) => (await request(app).get(path)).text;
  const orders = () => express.Router().get('/orders/:id', answer).get('/', answer);

  test.each([
    ['/', '/orders/7', '/orders/:id'],
    ['/api', '/api/orders/7', '/api/orders/:id'],
    ['/api/', '/API/orders/7', '/api/orders/:id'],
    ['/userProfile', '/userprofile', '/userProfile'],
    ['/shops/:shop', '/shops/9/orders/7', '/shops/:shop/orders/:id'],
    ['/shops/:shop', '/shops/shops/orders/7', '/shops/:shop/orders/:id'],
    ['/shops/:shop', '/shops/s/orders/7', '/shops/:shop/orders/:id'],
    ['/shops/:shop', '/shops/a%2Fb%20%C3%A9/orders/7', '/shops/:shop/orders/:id'],
    ['/:a/:b', '/1/1/orders/1', '/:a/:b/orders/:id'],
    ['/v:major', '/v2/orders/7', '/v:major/orders/:id'],
    [['/old', '/new'], '/new/orders/7', '/new/orders/:id'],
  ])('a router at %j names %s as %s', async (mount, path, pattern) => {
    expect(await nameOf(express().use(requestContext()).use(mount, orders()), path)).toBe(`GET ${pattern}`);
  });

  test('mounts nest, through apps too, and one that the request fell out of leaves no mark', async () => {
    const shop = express().use('/:shop', orders());
    const app = express().use(requestContext()).use('/a', express.Router().use('/b', pass)).use('/a/b', shop);
    expect(await nameOf(app, '/a/b/9/orders/7')).toBe('GET /a/b/:shop/orders/:id');
  });

  test('the name is full where the middleware itself is inside a mount or a route', async () => {
    const inMount = express.Router().use(requestContext()).use('/x', orders());
    const inRoute = express().get('/orders/:id', requestContext(), answer);
    const app = express().use('/a/:shop', inMount).use('/b/:shop', inRoute);
    expect(await nameOf(app, '/a/9/x/orders/7')).toBe('GET /a/:shop/x/orders/:id');
    expect(await nameOf(app, '/b/9/orders/7')).toBe('GET /b/:shop/orders/:id');
  });

  test('a middleware on a mount of its own leaves no mark on later mounts', async () => {
    const app = express().use('/api', requestContext()).use('/api/:shop', orders());
    expect(await nameOf(app, '/api/9/orders/7')).toBe('GET /api/:shop/orders/:id');
  });

  test('no part of a raw path becomes a name', async () => {
    const app = express()
      .use(requestContext())
      .use(/^\/t-\w+/, orders())
      .use(answer);
    expect(await nameOf(app, '/t-secret/orders/7')).toBe(String.raw`GET /^\/t-\w+/orders/:id`);
    expect(await nameOf(app, '/unknown/secret')).toBe('GET');
  });
});

test.each([
  ['/shops/:shop', '/shops/9', '/shops/:shop'],
  ['/shops/:shop', '/SHOPS/Acme', '/shops/:shop'],
  ['/api', '/aPi', '/api'],
  ['/v:major', '/V2', '/v:major'],
  ['/files/*rest/in', '/files/a/b/in', '/files/:rest/in'],
  ['/:id/:id', '/secret/2', '/*'],
  [/^\/t-\w+/, '/t-secret', '/*'],
  [/^\/[a-f\d]{4}/, '/a0f9', '/*'],
])('with router 2.2, a mount at %s names %s as %s', async (mount, path, pattern) => {
  const express: (typeof expressVersions)[number][1] = require('express51');
  const app = express().use(requestContext()).use(mount, express.Router().get('/orders/:id', answer));
  expect((await request(app).get(`${path}/orders/7`)).text).toBe(`GET ${pattern}/orders/:id`);
});
