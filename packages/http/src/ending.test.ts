import { once } from 'node:events';
import { Agent, createServer, IncomingMessage, request, ServerResponse } from 'node:http';
import * as http2 from 'node:http2';
import { join } from 'node:path';
import { Readable, type Duplex } from 'node:stream';
import { current, observe, type Context } from '@throughline/core';
import { shared } from '@throughline/core/internal';
import { listen, send } from '#testing/http';
import { node } from '#testing/program';
import { until } from '#testing/timing';
import { requestContext } from './index';

const middleware = requestContext();

test('HTTP/2 streams each have their context, and only a cancelled one aborts', async () => {
  const contexts = new Map<string, Context>();
  const closed: unknown[] = [];
  const server = http2.createServer((req, res) =>
    middleware(req, res, () => {
      contexts.set(req.url, current()!);
      res.on('close', () => closed.push([req.url, current()?.id]));
      if (req.url !== '/cancel') req.on('end', () => res.end(current()?.id ?? '')).resume();
    }),
  );
  const client = http2.connect(await listen(server));
  const open = (path: string, method: string) =>
    client.request({ ':path': path, ':method': method, 'x-request-id': path });
  const [post, head, cancelled] = [open('/post', 'POST'), open('/head', 'HEAD'), open('/cancel', 'GET')];
  await until(() => contexts.size === 3);
  cancelled.close(http2.constants.NGHTTP2_CANCEL);
  head.resume();
  expect((await post.end('body').toArray()).join('')).toBe('/post');
  await until(() => [...contexts.values()].every(({ ended }) => ended));
  client.destroy();

  expect([...contexts].filter(([, { signal }]) => signal.aborted).map(([url]) => url)).toEqual(['/cancel']);
  expect(closed).toEqual(expect.arrayContaining([...contexts.keys()].map((url) => [url, url])));
});

test.each([
  ['all', 4, false],
  ['part', 5, true],
])('a client that hangs up with %s of the declared length, before end()', async (_, length, aborted) => {
  let context: Context | undefined;
  const origin = await listen((req, res) =>
    middleware(req, res, () => {
      if (req.url === '/earlier') return void res.end('on the same connection');
      context = current();
      res.setHeader('content-length', length).write('body');
    }),
  );
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  await send(`${origin}/earlier`, { agent });
  request(origin, { agent }, (res) => res.on('error', () => {}).once('data', () => agent.destroy())).end();
  await until(() => context?.ended);
  expect(context!.signal.aborted).toBe(aborted);
});

test.each([1, 2])(
  'on HTTP/%i, the outcome has the status that was sent, not a later one',
  async (version) => {
    const end = jest.fn();
    const watching = observe({ end });
    const handle = (req: any, res: any) =>
      middleware(req, res, () => void (res.writeHead(500).end().statusCode = 404));
    if (version === 1) await send(await listen(handle));
    else
      http2
        .connect(await listen(http2.createServer(handle)))
        .on('error', () => {})
        .request()
        .resume();
    await until(() => end.mock.calls.length);
    watching.stop();
    expect(end.mock.calls[0][1].status).toBe(500);
  },
);

test('an HTTP/2 HEAD request that is answered with a piped body ends', async () => {
  let context: Context | undefined;
  const server = http2.createServer((req, res) =>
    middleware(req, res, () => ((context = current()), Readable.from(['a', 'b']).pipe(res))),
  );
  const client = http2.connect(await listen(server));
  client.request({ ':method': 'HEAD' }).resume();
  await until(() => context?.ended);
  client.destroy();
  expect(context!.signal.aborted).toBe(false);
});

test('a response with no server behind it, as a Lambda adapter makes, ends when it finishes', async () => {
  const ignore = () => {};
  const write = (_data: unknown, _encoding: unknown, done?: () => void) => done?.();
  const socket: any = { _writableState: {}, writable: true, on: ignore, cork: ignore, uncork: ignore, write };
  const req = Object.assign(new IncomingMessage(socket), {
    method: 'GET',
    url: '/',
    headers: { upgrade: 'h2c' },
  });
  const res = new ServerResponse(req);
  res.assignSocket(socket);
  const finished = once(res, 'finish');
  const context = middleware(req, res, () => (res.end('ok'), current()!));
  await finished;
  expect([context.ended, context.signal.aborted]).toEqual([true, false]);
});

test.each([
  [
    '_bytesDispatched',
    (res: any) => Object.defineProperty(res.socket, '_bytesDispatched', { value: undefined }),
  ],
  ['_contentLength', (res: any) => delete res._contentLength],
  ['_header', (res: any) => (res._header = true)],
])("with Node's %s moved, a request still ends, and one line says what is lost", async (_, move) => {
  shared.reported.clear();
  const stderr = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  let context: Context | undefined;
  const origin = await listen((req, res) =>
    middleware(req, res, () => {
      context = current();
      res.setHeader('content-length', 4).write('body', () => move(res));
    }),
  );
  const client = request(origin, (res) =>
    res.on('error', () => {}).once('data', () => client.destroy()),
  ).end();
  await until(() => context?.ended);
  const lines = stderr.mock.calls.map(([line]) => line);
  stderr.mockRestore();
  expect(lines).toEqual([expect.stringContaining('counts as an abort')]);
});

test("with Node's req.upgrade moved, a request that asks for an upgrade in vain is an ordinary one", async () => {
  const origin = await listen((req, res) => {
    Reflect.deleteProperty(req, 'upgrade');
    middleware(req, res, () => res.end(String(current()!.ended)));
  });
  expect((await send(origin, { headers: { connection: 'upgrade', upgrade: 'h2c' } })).body).toBe('false');
});

describe('an upgrade', () => {
  async function upgrade(before?: (socket: Duplex, req: IncomingMessage) => void) {
    const server = createServer();
    const arrived = new Promise<[Context, Duplex]>((resolve) => {
      server.on('upgrade', (req, socket) => {
        before?.(socket, req);
        middleware(req, new ServerResponse(req), () => resolve([current()!, socket]));
      });
    });
    const client = request(await listen(server), { headers: { connection: 'upgrade', upgrade: 'chat' } }).on(
      'error',
      () => {},
    );
    client.end();
    return arrived;
  }

  test.each([
    [
      'answered',
      (socket: Duplex) =>
        socket.write('HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: chat\r\n\r\n'),
    ],
    ['read', (socket: Duplex) => socket.on('data', () => {})],
  ])('ends once its socket is %s, and does not abort later', async (_, handOver) => {
    const [context, socket] = await upgrade();
    expect(context.ended).toBe(false);
    handOver(socket);
    expect(context.ended).toBe(true);
    await once(socket.destroy(), 'close');
    expect(context.signal.aborted).toBe(false);
  });

  test('ends at once if it was handed over before it reached the middleware', async () => {
    const [context, socket] = await upgrade((early) => early.on('data', () => {}));
    expect(context.ended).toBe(true);
    await once(socket.destroy(), 'close');
    expect(context.signal.aborted).toBe(false);
  });

  test("is known with Node's req.upgrade moved", async () => {
    const [context, socket] = await upgrade((_, req) => Reflect.deleteProperty(req, 'upgrade'));
    socket.on('data', () => {});
    expect(context.ended).toBe(true);
  });

  test('aborts if its socket closes first', async () => {
    const [context, socket] = await upgrade();
    await once(socket.destroy(), 'close');
    expect([context.ended, context.signal.aborted]).toEqual([true, true]);
  });
});

test('a request that is over before it reaches the middleware ends at once', async () => {
  let context: Context | undefined;
  const origin = await listen((req, res) => {
    res.on('close', () => setImmediate(() => middleware(req, res, () => (context = current()))));
    client.destroy();
  });
  const client = request(origin)
    .on('error', () => {})
    .end();
  await until(() => context);
  expect([context!.ended, context!.signal.aborted]).toEqual([true, true]);
});

test.each(['end', 'destroy'])(
  'after %s, late work has its id and keys and holds neither req nor res',
  async (ending) => {
    const { stdout } = await node(['--expose-gc', join(__dirname, 'fixtures/late-work.cjs'), ending]);
    expect(stdout).toBe('r1 ada true\n');
  },
);
