// The same requests go to servers with and without the product. But for our header, nothing may differ.
import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import * as http2 from 'node:http2';
import { connect } from 'node:net';
import { join } from 'node:path';
import { samplePlans, type Plan } from './plans';

const SEED = Number(process.env.SEED ?? 1);
const PLANS = Number(process.env.PLANS ?? 60);
const MODES = ['off', 'mounted', 'register'];
const HTTP1 = ['node:http', 'Express 4', 'Express 5', 'Fastify'];
const HTTP2 = ['node:http2', 'Express on HTTP/2', 'Fastify on HTTP/2'];

interface Call {
  abort(): void;
  /** What the client got, with header lines as HTTP/1 writes them. */
  received: Promise<string>;
}

function callHttp1(port: number, { method, steps }: Plan): Call {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  const body = method === 'POST' ? 'content-type: a/b\r\ncontent-length: 4\r\n\r\nbody' : '\r\n';
  socket.write(
    `${method} / HTTP/1.1\r\nhost: x\r\nconnection: close\r\nx-request-id: r1\r\nx-plan: ${JSON.stringify(steps)}\r\n${body}`,
  );
  let text = '';
  socket.on('data', (data) => (text += String(data)));
  return {
    abort: () => socket.end(),
    received: new Promise((resolve) => socket.on('close', () => resolve(text))),
  };
}

function callHttp2(port: number, { method, steps }: Plan): Call {
  const session = http2.connect(`http://127.0.0.1:${port}`).on('error', () => {});
  const headers = {
    ':method': method,
    'content-type': 'a/b',
    'x-request-id': 'r1',
    'x-plan': JSON.stringify(steps),
  };
  const stream = session.request(headers).on('error', () => {});
  if (method === 'POST') stream.end('body');
  let text = '';
  stream.on('response', (head) => {
    for (const [name, value] of Object.entries(head)) text += `${name}: ${String(value)}\r\n`;
  });
  stream.on('data', (data) => (text += String(data)));
  return {
    // The answer to a ping comes after all that the server has sent so far.
    abort: () => stream.closed || session.ping(() => stream.close(http2.constants.NGHTTP2_CANCEL)),
    received: new Promise((resolve) => stream.on('close', () => (session.close(), resolve(text)))),
  };
}

async function startServers(mode: string) {
  const child = fork(join(__dirname, 'fixtures/servers.cjs'), [mode], {
    silent: true,
    execArgv: ['--no-warnings'],
  });
  // Before Node 24, any use of AsyncLocalStorage adds a frame to stacks.
  const stderr = child
    .stderr!.toArray()
    .then((chunks) => chunks.join('').replace(/.*callbackTrampoline.*\n/, ''));
  const exit = once(child, 'exit').then(async ([status]) => ({ status, stderr: await stderr }));
  const messages = on(child, 'message');
  const nextMessage = async () => {
    const next = await Promise.race([messages.next(), exit]);
    if ('stderr' in next) throw new Error(`The ${mode} servers have exited.\n${next.stderr}`);
    return next.value[0];
  };
  const { ports } = await nextMessage();
  const call = (server: string, plan: Plan) =>
    (HTTP2.includes(server) ? callHttp2 : callHttp1)(ports[server], plan);

  async function ask(server: string, plan: Plan) {
    const { abort, received } = call(server, plan);
    let message = await nextMessage();
    if (message.waitsForAbort) {
      abort();
      message = await nextMessage();
    }
    const text = (await received).replace(/^date: .*\r\n/im, '');
    const echoes = text.match(/^x-request-id: r1\r\n/gm)?.length ?? 0;
    return { ...message, plan, received: text.replace('x-request-id: r1\r\n', ''), echoes };
  }
  return { child, exit, call, ask };
}

let processes: Array<Awaited<ReturnType<typeof startServers>>>;
beforeAll(async () => {
  processes = await Promise.all(MODES.map(startServers));
});
afterAll(() => {
  for (const { child } of processes) child.kill();
});

test.each([...HTTP1, ...HTTP2])(
  '%s sends the same bytes and events, and every context ends',
  async (server) => {
    let answered = 0;
    for (const plan of samplePlans(SEED + [...HTTP1, ...HTTP2].indexOf(server), PLANS)) {
      const [without, ...others] = await Promise.all(processes.map(({ ask }) => ask(server, plan)));
      const echoes = without.received === '' ? 0 : 1;
      answered += echoes;
      for (const other of others) expect(other).toEqual({ ...without, echoes });
    }
    expect(answered).toBeGreaterThan(PLANS / 2);
  },
);

test('a crash in a request gives the same exit', async () => {
  for (const { call } of processes) call('Express 5', { method: 'GET', steps: [['crash']] });
  const [without, ...others] = await Promise.all(processes.map(({ exit }) => exit));
  expect(without).toEqual({ status: 1, stderr: expect.stringContaining("throw new Error('crash')") });
  expect(others).toEqual([without, without]);
});
