import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from 'node:events';
import * as http2 from 'node:http2';
import { current, key, observe, run, type Context } from '@throughline/core';
import request from 'supertest';
import { expressVersions, strayCalls } from '#testing/frameworks';
import { listen } from '#testing/http';
import { until } from '#testing/timing';
import { requestContext } from './index';

const other = new AsyncLocalStorage();
const user = key('user');

describe.each(expressVersions)('%s', (_name, express) => {
  const start = (options?: Parameters<typeof requestContext>[0]) => express().use(requestContext(options));
  const ask = async (app: any, path = '/') => (await request(app).get(path).set('x-request-id', 'r1')).text;

  describe.each(strayCalls)('a middleware that calls next %s', (_how, stray) => {
    const loses = (_req: any, _res: any, next: any) => stray(() => next());

    test('is healed, with nested scopes and other stores, and named to observers', async () => {
      const repair = jest.fn();
      const watching = observe({ repair });
      const app = start()
        .use((_req, _res, next) => other.run('kept', () => run(() => (user.set('ada'), next()))))
        .get(
          '/',
          loses,
          (_req, res) => void res.json([current()?.id, current()?.ended, user.get(), other.getStore()]),
        );
      expect(JSON.parse(await ask(app))).toEqual(['r1', false, 'ada', 'kept']);
      watching.stop();
      expect(repair.mock.calls.map(([context, { by }]) => [context.id, by])).toEqual([['r1', loses]]);
    });

    test('leaves error handlers, param callbacks and 404 handlers in the request', async () => {
      const app = start().use(loses);
      app.param('id', (_req, res, next) => ((res.locals.seen = current()?.id), stray(() => next())));
      app.get('/orders/:id', (_req, res) => void res.send(`${res.locals.seen} ${current()?.id}`));
      app.get('/fails', (_req, _res, next) => stray(() => next(new Error('boom'))));
      app.use((_req, res) => void res.send(`404 ${current()?.id}`));
      app.use((error: Error, _req: any, res: any, _next: any) =>
        res.send(`${error.message} ${current()?.id}`),
      );
      expect([await ask(app, '/orders/1'), await ask(app, '/fails'), await ask(app, '/none')]).toEqual([
        'r1 r1',
        'boom r1',
        '404 r1',
      ]);
    });

    test('gives a skipped request no context', async () => {
      const app = start({ skip: ['/'] }).use(loses, (_req, res) => void res.send(current()?.id ?? 'none'));
      expect(await ask(app)).toBe('none');
    });
  });

  test('a request that only shares its id is still another request', async () => {
    const twin = run({ id: 'r1' }, () => (user.set('eve'), AsyncLocalStorage.snapshot()));
    const app = start({ setKeys: () => user.set('ada') }).use((_req, _res, next) => twin(next));
    expect(await ask(app.use((_req, res) => void res.send(user.get())))).toBe('ada');
  });

  const deadline = (_req: any, _res: any, next: () => void) => run({ timeout: 5 }, next);

  test.each([
    ['in the app', deadline],
    ['last in a router, which Express leaves a turn later', express.Router().use(deadline)],
  ])('a scope opened around next %s keeps its deadline, and ends with the request', async (_, opens) => {
    let scope: Context | undefined;
    const app = start()
      .use(opens)
      .use(async (_req, res) => {
        await once((scope = current()!).signal, 'abort');
        res.send('late');
      });
    expect(await ask(app)).toBe('late');
    await until(() => scope!.ended);
  });

  test("observers get the route's error, and an app without our middleware is left alone", async () => {
    const end = jest.fn();
    const watching = observe({ end });
    const error = new Error('boom');
    await ask(start().use((_req, _res, next) => next(error)));
    await until(() => end.mock.calls.length);
    watching.stop();
    expect(end.mock.calls[0][1]).toEqual({ status: 500, aborted: false, failed: true, error });
    expect(await ask(express().use((_req, res) => void res.send(current()?.id ?? 'none')))).toBe('none');
  });

  test('mounted without being called, it says so', async () => {
    expect(await ask(express().use(requestContext as never))).toContain('app.use(requestContext())');
  });
});

describe.each(expressVersions)('%s', (_name, express) => {
  test('a router on an HTTP/2 server is served, healed and named', async () => {
    const router = express
      .Router()
      .use(requestContext())
      .get(
        '/orders/:id',
        (_req, _res, next) => strayCalls[3]![1](next),
        (_req, res) => void res.end(`${current()?.id} ${current()?.name}`),
      );
    const client = http2.connect(
      await listen(http2.createServer((req, res) => router(req as any, res as any, () => {}))),
    );
    const body = await client.request({ ':path': '/orders/7', 'x-request-id': 'r1' }).toArray();
    client.destroy();
    expect(body.join('')).toBe('r1 GET /orders/:id');
  });

  test('every middleware of a router gets the same next, which is req.next', async () => {
    const seen = new Set();
    const note = (req: any, _res: any, next: any) => (seen.add(next).add(req.next), next());
    await request(
      express().use(
        requestContext(),
        note,
        express.Router().use((_req, _res, next) => next()),
        note,
      ),
    ).get('/');
    expect(seen.size).toBe(1);
  });

  test('key.with() and every scope around next last for the rest of the request', async () => {
    let outer: Context | undefined;
    const app = express()
      .use(requestContext())
      .use((_req, _res, next) => run(() => ((outer = current()), run(() => user.with('ada', next)))))
      .use((_req, _res, next) => strayCalls[3]![1](next))
      .use((_req, res) => void res.json([user.get(), outer!.ended]));
    expect((await request(app).get('/')).body).toEqual(['ada', false]);
    await until(() => outer!.ended);
  });
});

test('given to Fastify or Koa, the middleware names the right entry', () => {
  expect(() => requestContext()({} as never, {} as never, () => {})).toThrow("'throughline/fastify'");
});
