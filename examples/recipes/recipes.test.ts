import { once } from 'node:events';
import { request } from 'node:http';
import { WebSocket } from 'ws';
import { send } from '#testing/http';
import { until } from '#testing/timing';
import { callers, fieldsFor, headersFor, startRecipe, type Recipe } from './fixtures/recipe';

/** Runs a recipe for the tests around it. */
function serve(...args: string[]): Omit<Recipe, 'stop'> {
  let recipe: Recipe;
  beforeAll(async () => void (recipe = await startRecipe(args)));
  afterAll(() => recipe.stop());
  return {
    url: (path) => recipe.url(path),
    linesFor: (caller) => recipe.linesFor(caller),
    ended: (caller, count) => recipe.ended(caller, count),
  };
}

describe.each(['koa.ts', 'hono.ts'])('%s', (file) => {
  const { url, linesFor, ended } = serve(file);
  const route = 'GET /orders/:id';

  test('each of many requests has its own id, keys and lines, and is named by its route', async () => {
    const answers = await Promise.all(
      callers.map((caller) => send(url(`/orders/${caller}`), { headers: headersFor(caller) })),
    );
    for (const [index, caller] of callers.entries()) {
      const { headers, body } = answers[index]!;
      expect(headers).toMatchObject({ 'x-request-id': caller, 'content-length': String(body.length) });
      expect(JSON.parse(body)).toEqual({ id: caller, tenant: `tenant-${caller}` });
      expect(await ended(caller)).toMatchObject([
        { ...fieldsFor(caller), msg: 'loading', order: caller },
        { ...fieldsFor(caller), msg: 'loaded', order: caller },
        { ...fieldsFor(caller), msg: 'ended', route, status: 200, aborted: false },
      ]);
    }
  });

  test("the framework's error line and its error response carry the id", async () => {
    const answer = await send(url('/orders/broken'), { headers: headersFor('failing') });
    expect([answer.status, answer.headers['x-request-id']]).toEqual([500, 'failing']);
    expect((await ended('failing')).slice(-2)).toMatchObject([
      { ...fieldsFor('failing'), msg: 'The order cannot be read.' },
      { route, status: 500, aborted: false },
    ]);
  });

  test('a path that matches no route does not become a name', async () => {
    const answer = await send(url('/nowhere/7'), { headers: headersFor('stray') });
    expect(answer.headers['x-request-id']).toBe('stray');
    expect((await ended('stray')).at(-1)).toMatchObject({ route: 'GET', status: 404 });
  });

  test('the signal aborts when the client leaves', async () => {
    const client = request(url('/orders/slow'), { headers: headersFor('leaving') }).on('error', () => {});
    client.end();
    await until(() => linesFor('leaving').some(({ msg }) => msg === 'loading'));
    client.destroy();
    await until(() => linesFor('leaving').some(({ err }) => err?.name === 'AbortError'));
    expect(await ended('leaving')).toContainEqual(expect.objectContaining({ route, aborted: true }));
  });
});

describe('graphql.ts', () => {
  const { url, ended } = serve('graphql.ts');

  test('each request batches its own loads, under its own id, tenant and operation', async () => {
    const ask = (caller: string) =>
      send(url('/graphql'), {
        method: 'POST',
        headers: { ...headersFor(caller), 'content-type': 'application/json' },
        body: JSON.stringify({
          operationName: `Of_${caller}`,
          query: `query Of_${caller} { a: order(id: "${caller}") { tenant } b: order(id: "7") { tenant } }`,
        }),
      });
    const answers = await Promise.all(callers.map(ask));
    for (const [index, caller] of callers.entries()) {
      const order = { tenant: `tenant-${caller}` };
      expect(JSON.parse(answers[index]!.body)).toEqual({ data: { a: order, b: order } });
      const lines = await ended(caller);
      expect(lines).toMatchObject(Array(6).fill({ ...fieldsFor(caller), operation: `Of_${caller}` }));
      expect([lines[0].ids, lines[5].route]).toEqual([[caller, '7'], 'POST /graphql']);
    }
  });
});

describe.each([
  ['ws.ts', 'GET'],
  ['fastify-websocket.ts', 'GET /live'],
])('%s', (file, route) => {
  const { url, ended } = serve(file);

  async function converse(caller: string) {
    const socket = new WebSocket(url('/live'), { headers: headersFor(caller) });
    await once(socket, 'open');
    for (const id of [`${caller}-1`, `${caller}-2`]) {
      socket.send(id);
      const [answer] = await once(socket, 'message');
      expect(JSON.parse(answer)).toEqual({ id, tenant: `tenant-${caller}` });
    }
    const lines = await ended(caller, 3);
    socket.close();
    return lines;
  }

  test('the upgrade ends at once, and each message is a scope with its id and keys', async () => {
    const conversations = await Promise.all(callers.map(converse));
    for (const [index, caller] of callers.entries()) {
      const message = (order: string) => [
        { ...fieldsFor(caller), msg: 'loading', order },
        { ...fieldsFor(caller), msg: 'loaded', order },
        { ...fieldsFor(caller), msg: 'ended', route: 'order' },
      ];
      expect(conversations[index]).toMatchObject([
        { msg: 'ended', route, status: 101, aborted: false },
        ...message(`${caller}-1`),
        ...message(`${caller}-2`),
      ]);
    }
  });
});
