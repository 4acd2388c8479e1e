import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, node, project, root } from '#testing/program';
import { linesOf, startTrace, traceFiles } from '#testing/trace';

/** An app that asks itself for `paths`, one at a time on one connection, and prints what came back. */
const app = (
  setUp: string,
  paths: string[],
) => `const express = require('express'), { current } = require('throughline'), app = express();
  ${setUp};
  app.get('/health', (req, res) => res.end());
  app.get('/orders/:id', (req, res) => setTimeout(() => res.json({ id: current()?.id }), 1));
  app.get('/late', (req, res) => { res.end(); setTimeout(() => {}, 20); });
  const server = app.listen(0, '127.0.0.1', async () => {
    for (const path of ${JSON.stringify(paths)}) {
      const answer = await fetch('http://127.0.0.1:' + server.address().port + path, { headers: { 'x-request-id': 'sent' } });
      console.log(answer.status, [...answer.headers.keys()].join(), await answer.text());
    }
    setTimeout(() => { server.close(); server.closeAllConnections(); }, 30);
  });`;

async function expectUnchanged(source: string) {
  const [plain, traced] = await Promise.all([
    node(['main.cjs'], { cwd: project({ 'main.cjs': source }) }),
    traceFiles({ 'main.cjs': source }),
  ]);
  expect([traced.status, traced.stdout]).toEqual([plain.status, plain.stdout]);
  return traced;
}

test('a program without our middleware gets a trace for each request, and is unchanged', async () => {
  const { traces, stderr } = await expectUnchanged(app('', ['/orders/7?key=secret', '/nowhere', '/late']));
  expect(traces).toMatchObject([
    { id: 'sent', name: 'GET /orders/:id', path: '/orders/7', status: 200, outcome: 'completed', dropped: 0 },
    { name: 'GET /nowhere', status: 404 },
    { name: 'GET /late' },
  ]);
  expect(traces.map(linesOf)).toEqual([[4], [], [5]]);
  expect(JSON.stringify(traces) + stderr).not.toContain('secret');
  expect(stderr).toMatch(/setTimeout 20 ms +main\.cjs:5 .* timers, outlives the request/);
});

test('a program with it gets one trace for each request, under its own id and options', async () => {
  const setUp = `app.use((req, res, next) => setImmediate(next), require('throughline/express').requestContext({ trustId: false, generateId: () => 'own', echo: false, skip: ['/health'] }))`;
  const { traces } = await expectUnchanged(app(setUp, ['/health', '/orders/7']));
  expect(traces).toMatchObject([{ id: 'own', name: 'GET /orders/:id' }]);
  expect(linesOf(traces[0]!)).toEqual([2, 4]);
});

test('Fastify, HTTP/2, a request body and a client that leaves', async () => {
  const { traces } = await traceFiles({
    'main.mjs': `import Fastify from 'fastify'; import http2 from 'node:http2'; import http from 'node:http'; import { once } from 'node:events';
      import { requestContext } from 'throughline/fastify';
      const app = Fastify().register(requestContext).get('/f/:id', async () => 'ok');
      await (await fetch(await app.listen({ port: 0, host: '127.0.0.1' }) + '/f/1')).text(); await app.close();
      const h2 = http2.createServer((req, res) => req.resume().on('end', () => setImmediate(() => res.end()))).listen(0, '127.0.0.1'); await once(h2, 'listening');
      const session = http2.connect('http://127.0.0.1:' + h2.address().port);
      await once(session.request({ ':path': '/h2', ':method': 'POST' }).end('body').resume(), 'close'); session.close(); h2.close();
      const h1 = http.createServer(() => { client.destroy(); h1.close(); }).listen(0, '127.0.0.1'); await once(h1, 'listening');
      const client = http.get('http://127.0.0.1:' + h1.address().port + '/gone').on('error', () => {});`,
  });
  expect(traces).toMatchObject([
    { name: 'GET /f/:id', status: 200 },
    { name: 'POST /h2', status: 200, outcome: 'completed' },
    { name: 'GET /gone', status: null, outcome: 'aborted' },
  ]);
  expect(traces[1]!.resources).toContainEqual(expect.objectContaining({ name: 'setImmediate', line: 5 }));
});

test('--only picks requests, and says what it saw if none matches', async () => {
  const files = { 'main.cjs': app('', ['/health', '/orders/7']) };
  const [some, none] = await Promise.all([
    traceFiles(files, ['--only', 'get /orders/:id']),
    traceFiles(files, ['--only', '/carts']),
  ]);
  expect(some.traces.map(({ path }) => path)).toEqual(['/orders/7']);
  expect(none.traces).toEqual([]);
  expect(none.stderr).toContain('Nothing matched --only. It saw: GET /health, GET /orders/:id.');
});

test('--keys adds those keys to headings and files, and names one that no request had', async () => {
  const setUp = `const { key } = require('throughline');
    app.use(require('throughline/express').requestContext(), (req, res, next) => { key('card').set('secret'); key('user').set(7); key('tenant').with('acme', next); })`;
  const files = { 'main.cjs': app(setUp, ['/orders/7']) };
  const [some, none] = await Promise.all([
    traceFiles(files, ['--keys', ' tenant, User,', '--keys', 'user']),
    traceFiles(files),
  ]);
  expect(some.traces[0]!.keys).toEqual({ tenant: 'acme', user: '7' });
  expect(some.stderr).toMatch(/request sent {2}tenant=acme {2}user=7 /);
  expect(some.stderr).toContain('No request had a value for --keys User.');
  expect(JSON.stringify(none)).not.toMatch(/acme|secret/);
});

test('--raw prints every hook call with its ids', async () => {
  const { stderr, traces } = await traceFiles({ 'main.cjs': 'setImmediate(() => {});' }, ['--raw']);
  const { id, trigger } = traces[0]!.resources[0]!;
  expect(stderr.match(/(INIT|BEFORE|AFTER) +Immediate id \d+ trigger \d+/g)).toEqual(
    ['INIT  ', 'BEFORE', 'AFTER '].map((hook) => `${hook}  Immediate id ${id} trigger ${trigger}`),
  );
});

test("TypeScript through tsx and npm start gives the program's trace alone, at its own lines", async () => {
  const cwd = project({
    'package.json': JSON.stringify({ scripts: { start: 'tsx main.ts' } }),
    'main.ts': 'interface Gone {\n  line: 2;\n}\n\nsetTimeout((): void => {}, 1);\nprocess.exitCode = 7;',
  });
  const { traces, status } = await startTrace(cwd, ['npm', 'start']).traced;
  expect(traces).toMatchObject([{ kind: 'program', name: 'main.ts' }]);
  expect(traces[0]!.resources[0]).toMatchObject({ file: join(cwd, 'main.ts'), line: 5 });
  expect(status).toBe(7);
});

test('child processes and workers make one file, even at process.exit()', async () => {
  const { traces } = await traceFiles({
    'main.cjs': `require('child_process').execFileSync(process.execPath, ['child.cjs']);
      new (require('worker_threads').Worker)('./worker.cjs').on('message', () => process.exit());`,
    'child.cjs': 'setImmediate(() => {});',
    'worker.cjs': `setInterval(() => {}, 1000); setImmediate(() => require('worker_threads').parentPort.postMessage(1));`,
  });
  expect(traces.map(({ name }) => name).sort()).toEqual(['child.cjs', 'main.cjs', 'worker.cjs']);
  expect(new Set(traces.map(({ pid, thread }) => `${pid} ${thread}`)).size).toBe(3);
});

test('marks a block at its running line', async () => {
  const setUp = `app.get('/slow', (req, res) => setTimeout(() => { hold(); res.end(); }, 500)); function hold() { for (const end = Date.now() + 400; Date.now() < end; ); }`;
  const { stderr } = await traceFiles({
    'main.cjs': app(setUp.replace('function', '\nfunction'), ['/slow']),
  });
  expect(stderr).toMatch(/setTimeout 500 ms +main\.cjs:2 .* blocked \d+ ms/);
  expect(stderr).toMatch(/blocked at [\d.]+ ms, main\.cjs:3: /);
});

test.each([
  [[], /No command was given\.\nFix: Use one of: .*trace/],
  [['tarce'], /no command "tarce"/],
  [['trace'], /no command to run\.\nFix: Put it after "--"/],
  [['trace', '--jsno', 'x', '--', 'node'], /Unknown option '--jsno'\.\nFix: The options are .*--json VALUE/],
  [['trace', '--json', '--', 'node'], /--json/],
  [['trace', '--keys', ',', '--', 'node'], /--keys names no key/],
  [['trace', '--only', ' ', '--', 'node'], /empty pattern/],
  [
    ['trace', '--', 'no-such-program\x1b[2J'],
    /Cannot run "no-such-program\\u001b\[2J": there is no such program/,
  ],
  [['trace', '--json', 'missing/x.json', '--', 'node', '-p', '1'], /Cannot write the --json file/],
  [['trace', '--json', '.', '--', 'node', '-p', '1'], /it is a folder/],
])('%j exits 2 with the remedy, and runs nothing', async (args, message) => {
  const { status, stdout, stderr } = await node([cli, ...args], { cwd: project({}) });
  expect(stderr).toMatch(message);
  expect([status, stdout]).toEqual([2, '']);
});

test("answers --help and --version, and leaves the command's own flags to it", async () => {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  expect((await node([cli, '--help'])).stdout).toContain('throughline trace [--only PATTERN]');
  expect((await node([cli, 'trace', '--raw', '-h'])).stdout).toContain('--json FILE');
  expect((await node([cli, '--version'])).stdout).toBe(`${version}\n`);
  const cwd = project({ 'main.cjs': 'console.log(process.argv[2])' });
  expect((await node([cli, 'trace', process.execPath, 'main.cjs', '--help'], { cwd })).stdout).toBe(
    '--help\n',
  );
});
