import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { current, type Context } from '@throughline/core';
import { frameworks } from '#testing/frameworks';
import { listen, send } from '#testing/http';
import { runScript } from '#testing/program';
import { barrier, until } from '#testing/timing';

function pipeline(origin: string, ids: string[]) {
  const socket = connect(Number(new URL(origin).port), '127.0.0.1').resume();
  socket.write(ids.map((id) => `GET / HTTP/1.1\r\nHost: x\r\nx-request-id: ${id}\r\n\r\n`).join(''));
  return socket;
}

describe.each(frameworks)('%s', (_name, create) => {
  test('a body that arrives later is read in its request, and so is an aborted upload', async () => {
    const seen: string[] = [];
    const origin = await listen(
      await create((req, res) => {
        seen.push('arrived');
        for (const event of ['data', 'error', 'close'])
          req.on(event, () => seen.push(`req ${event} ${current()?.id}`));
        res.on('close', () => seen.push(`res close ${current()?.id} ${current()?.signal.aborted}`));
      }),
    );
    const headers = { 'x-request-id': 'up', 'content-type': 'video/mp4' };
    const upload = request(origin, { method: 'POST', headers }).on('error', () => {});
    upload.flushHeaders();
    await until(() => seen.length === 1);
    upload.write('part');
    await until(() => seen.length === 2);
    upload.destroy();
    await until(() => seen.length === 5);
    expect(seen.toSorted()).toEqual([
      'arrived',
      'req close up',
      'req data up',
      'req error up',
      'res close up true',
    ]);
  });

  test('pipelined responses finish in their own requests', async () => {
    const seen: unknown[] = [];
    const all = barrier(3);
    const origin = await listen(
      await create(async (req, res) => {
        res.on('finish', () => seen.push(current()?.id));
        if (req.headers['x-request-id'] === 'a') await all();
        else void all();
        res.end('x');
      }),
    );
    pipeline(origin, ['a', 'b', 'c']);
    await until(() => seen.length === 3);
    expect(seen).toEqual(['a', 'b', 'c']);
  });

  test('pipelined requests that still wait for the socket end when the client leaves', async () => {
    const contexts: Context[] = [];
    const socket = pipeline(await listen(await create(() => contexts.push(current()!))), ['a', 'b', 'c']);
    await until(() => contexts.length === 3);
    socket.destroy();
    await until(() => contexts.every(({ ended }) => ended));
    expect(contexts.map(({ signal }) => signal.aborted)).toEqual([true, true, true]);
  });

  test('healthy requests end, and never abort, on a reused socket or a closed one', async () => {
    const contexts: Context[] = [];
    const origin = await listen(
      await create((_req, res) => contexts.push(current()!) && res.end('x'.repeat(2_000_000))),
    );
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    for (const options of [{ agent }, { agent }, {}, { method: 'HEAD' }]) await send(origin, options);
    agent.destroy();
    await until(() => contexts.every(({ ended }) => ended));
    expect(new Set(contexts).size).toBe(4);
    expect(contexts.map(({ signal }) => signal.aborted)).toEqual([false, false, false, false]);
  });

  test('a client that leaves while a large body drains aborts the signal', async () => {
    let context: Context | undefined;
    const origin = await listen(
      await create((_req, res) => (context = current()) && res.end(Buffer.alloc(64_000_000))),
    );
    const [response] = await once(request(origin).end(), 'response');
    response.destroy();
    await until(() => context!.ended);
    expect(context!.signal.reason.name).toBe('AbortError');
  });
});

test('what a request is given dies young, and so does not wait for a full collection', async () => {
  const { stdout } = await runScript(
    `const app = require('fastify')().register(require('throughline/fastify').requestContext);
    app.get('/', ({ raw }, reply) => {
      const given = [raw.emit, reply.raw.emit, reply.raw.writeHead];
      return given.map((fn) => %InYoungGeneration(fn));
    });
    app.inject('/').then(({ body }) => console.log(body));`,
    ['--allow-natives-syntax', '--min-semi-space-size=64', '--max-semi-space-size=64'],
  );
  expect(stdout).toBe('[true,true,true]\n');
});
