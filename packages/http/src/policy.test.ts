import { once } from 'node:events';
import { current, key } from '@throughline/core';
import { frameworks, type Handler, type Options } from '#testing/frameworks';
import { listen, send } from '#testing/http';
import { barrier } from '#testing/timing';

const UUID = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
const user = key('user');
const answerId: Handler = (_req, res) => res.end(current()?.id ?? 'none');

afterEach(() => jest.restoreAllMocks());

describe.each(frameworks)('%s', (_name, create) => {
  const ask = async (options?: Options, headers = {}, path = '/') =>
    send((await listen(await create(answerId, options))) + path, { headers });

  test.each(['abc-123', 'Root=1-5759e988-bd862e3fe1be46a994272793', 'a'.repeat(128)])(
    'adopts and echoes %s',
    async (id) => {
      expect(await ask({}, { 'X-Request-ID': id })).toMatchObject({
        body: id,
        headers: { 'x-request-id': id },
      });
    },
  );

  test.each([[''], ['a b'], ['"quoted"'], ['é'], ['a'.repeat(129)], ['a'.repeat(6000)], [['a', 'b']]])(
    'replaces bad id %#',
    async (id) => {
      const { status, body, headers } = await ask({}, { 'x-request-id': id });
      expect([status, body]).toEqual([200, expect.stringMatching(UUID)]);
      expect(headers['x-request-id']).toBe(body);
    },
  );

  test('takes the header, generator, echo and trust from its options', async () => {
    expect(await ask({ header: ' X-Trace ' }, { 'x-trace': 'a' })).toMatchObject({
      body: 'a',
      headers: { 'x-trace': 'a' },
    });
    expect((await ask({ echo: false })).headers).not.toHaveProperty('x-request-id');
    const generateId = () => 'made';
    expect((await ask({ trustId: false, generateId }, { 'x-request-id': 'a' })).body).toBe('made');
    const trustId: Options['trustId'] = (request) => request.headers.via === 'proxy';
    expect((await ask({ trustId, generateId }, { 'x-request-id': 'a', via: 'proxy' })).body).toBe('a');
    expect((await ask({ trustId, generateId }, { 'x-request-id': 'a' })).body).toBe('made');
  });

  test('skips by path or by function', async () => {
    const skipped = await ask({ skip: ['/health'] }, {}, '/health/?full');
    expect([skipped.body, skipped.headers['x-request-id']]).toEqual(['none', undefined]);
    expect((await ask({ skip: ['/health'] }, {}, '/healthy')).body).toMatch(UUID);
    expect((await ask({ skip: () => true })).body).toBe('none');
  });

  test('aborts the signal at the timeout', async () => {
    const origin = await listen(
      await create(
        async (_req, res) => {
          const { signal } = current()!;
          await once(signal, 'abort');
          res.end(signal.reason.name);
        },
        { timeout: 5 },
      ),
    );
    expect((await send(origin)).body).toBe('TimeoutError');
  });

  test('keeps 300 overlapping requests with one id apart', async () => {
    const all = barrier(300);
    const handler: Handler = async (_req, res) => {
      await all();
      res.end(user.get());
    };
    const origin = await listen(await create(handler, { setKeys: ({ headers }) => user.set(headers.from) }));
    const users = Array.from({ length: 300 }, (_, index) => `u${index}`);
    const answers = await Promise.all(
      users.map((from) => send(origin, { headers: { from, 'x-request-id': 'same' } })),
    );
    expect(answers.map(({ body }) => body)).toEqual(users);
  });

  test.each([
    [{ header: 'a b' }, '"header" must be a header name'],
    [{ skip: '/health' }, '"skip" must be a function of the request, or an array of paths'],
    [{ trustId: 'yes' }, '"trustId" must be true, false or a function'],
    [{ headerName: 'a' }, "no option 'headerName'. It takes: header, generateId"],
  ])('refuses %j at set-up', async (options, message) => {
    await expect(create(answerId, options as never)).rejects.toThrow(message);
  });
});

const fail = () => {
  throw new Error('boom');
};

test.each([
  ['generateId', { generateId: () => 'line\nbreak' }],
  ['skip', { skip: fail }],
  ['setKeys', { setKeys: fail }],
  ['trustId', { trustId: async () => false }],
])('a faulty %s is reported once, and requests are served with ids of our own', async (name, options) => {
  const stderr = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  const origin = await listen(await frameworks[0]![1](answerId, options as never));
  const headers = name === 'trustId' ? { 'x-request-id': 'theirs' } : {};
  for (const { body } of [await send(origin, { headers }), await send(origin, { headers })])
    expect(body).toMatch(UUID);
  expect(stderr.mock.calls).toEqual([[expect.stringContaining(`"${name}"`), expect.any(Function)]]);
});
