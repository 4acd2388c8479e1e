import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check, checkScript } from '#testing/check';
import { cli, node, project, start } from '#testing/program';
import { until } from '#testing/timing';

const crossed = (comment = '') => `const { run, current } = require('throughline');
let callback;
run({ id: 'a' }, () => { const unit = 'ms';
  callback = () => [unit, current()]; ${comment}
});
run({ id: 'b\\u001b[2J' }, () => [1].forEach(callback));
`;
const HEALTHY = "require('throughline').run(() => {});";

test('a finding has its line, its requests and its fix, in the file and on stderr', async () => {
  const { report, status, stderr } = await checkScript(crossed());
  expect(report).toMatchObject({
    version: 1,
    findings: [
      {
        rule: 'crossed',
        line: 4,
        requests: ['a', 'b\u001b[2J'],
        count: 1,
        fix: expect.stringContaining('bind('),
      },
    ],
  });
  expect(stderr).toContain('crossed  main.js:4\n    4 | callback = () => [unit, current()];');
  expect(stderr).toContain('read the context of request b\\u001b[2J.');
  expect(stderr).toContain('Called by: main.js:6');
  expect(stderr).toContain('Saw 2 requests, 0 overlapped');
  expect(status).toBe(1);
});

test('a comment silences it, in a file with a BOM, CRLF and a long line', async () => {
  const source = crossed(`${' '.repeat(300)}// throughline-ignore crossed: on purpose`);
  const { report, status } = await checkScript(`\uFEFF${source.replaceAll('\n', '\r\n')}`);
  expect(report).toMatchObject({ findings: [], silenced: [{ line: 4, reason: 'on purpose' }] });
  expect(status).toBe(0);
});

test("a library's store is not checked, and a run with no context is not clean", async () => {
  const library =
    "const store = new (require('node:async_hooks').AsyncLocalStorage)(); exports.run = (value, fn) => store.run(value, fn); exports.current = () => store.getStore();";
  const { status, stderr } = await checkScript(crossed().replace('throughline', 'spans'), {
    'node_modules/spans/index.js': library,
  });
  expect(stderr).toContain('No context was seen');
  expect(stderr).not.toContain('no findings');
  expect(status).toBe(3);
});

test('a store of plain ids, entered with enterWith, is checked', async () => {
  const { places } = await checkScript(`const store = new (require('node:async_hooks').AsyncLocalStorage)();
    let callback;
    const make = (unit) => { callback = () => [unit, store.getStore()]; };
    setImmediate(() => { store.enterWith('a'); make('ms'); });
    setImmediate(() => { store.enterWith('b'); [1].forEach(callback); });`);
  expect(places).toEqual(['crossed main.js:3']);
});

test('a command that fails stays a failure, and its findings are kept', async () => {
  const { status, places } = await checkScript(`${crossed()}process.exit(7);`);
  expect([status, places]).toEqual([7, ['crossed main.js:4']]);
});

test('a file that cannot be parsed runs unchanged, and is named', async () => {
  const { report, stdout, stderr } = await checkScript(
    `require('node:v8').setFlagsFromString('--allow-natives-syntax'); require('./native.js'); ${HEALTHY}`,
    { 'native.js': 'console.log((() => %IsSmi(1))());' },
  );
  expect(stdout).toBe('true\n');
  expect(report.summary.skipped).toHaveLength(1);
  expect(stderr).toContain('Not checked: native.js ran unchanged.');
  expect(stderr).not.toContain('no findings');
});

test('a server that a job starts, and its handlers, are not crossed', async () => {
  const { report, stderr } = await checkScript(`const { run, current } = require('throughline');
    const express = require('express'), request = require('supertest');
    run(async () => {
      const text = 'in ', app = express().use(require('throughline/express').requestContext());
      app.get('/', (req, res) => res.send(text + current().id));
      await Promise.all([1, 2].map(() => request(app).get('/')));
    });`);
  expect(stderr).toContain('no findings');
  expect(report.summary.requests).toBe(3);
});

test('tests that a runner starts in the context of an earlier request are not crossed', async () => {
  const { report, stderr } =
    await checkScript(`const { current } = require('throughline'), request = require('supertest');
    const app = require('express')().use(require('throughline/express').requestContext());
    const server = app.listen(0, '127.0.0.1', () => test(0));
    function test(number) {
      if (number === 3) return server.close();
      app.get('/' + number, (req, res) => res.on('close', () => setTimeout(test, 0, number + 1)).send(current().id));
      request(server).get('/' + number).end(() => {});
    }`);
  expect(stderr).toContain('no findings');
  expect(report.summary.requests).toBe(3);
});

test('a client that stalls in an upload and leaves is not an unfinished request', async () => {
  const { stderr } =
    await checkScript(`const app = require('express')().use(require('throughline/express').requestContext());
    app.post('/', async (req, res) => { setTimeout(() => client.destroy(), 300); await new Promise((done) => req.resume().on('end', done)); });
    let client;
    const server = app.listen(0, '127.0.0.1', () => {
      client = require('node:http').request({ host: '127.0.0.1', port: server.address().port, method: 'POST' });
      client.on('error', () => server.close()).write('half');
    });`);
  expect(stderr).toContain('no findings');
});

test('a handler that is still at work when its client leaves is not unfinished either', async () => {
  const { stderr } =
    await checkScript(`const app = require('express')().use(require('throughline/express').requestContext());
    app.get('/', async (req, res) => {
      setTimeout(() => client.destroy(), 300);
      await new Promise((done) => res.on('close', () => setTimeout(done, 20)));
    });
    let client;
    const server = app.listen(0, '127.0.0.1', () => {
      client = require('node:http').get({ host: '127.0.0.1', port: server.address().port }).on('error', () => server.close());
    });`);
  expect(stderr).toContain('no findings');
});

test('a run() nested 500 deep still fits on the stack', async () => {
  const { status } = await checkScript(`const { run } = require('throughline');
    (function nest(depth) { if (depth > 0) run(() => nest(depth - 1)); })(500);`);
  expect(status).toBe(0);
});

test('a healed middleware is a note, which does not fail the run', async () => {
  const { report, status } = await checkScript(`const { detach } = require('throughline');
    const app = require('express')().use(require('throughline/express').requestContext());
    app.use(function authenticate(req, res, next) { detach(() => setImmediate(next)); });
    app.get('/', (req, res) => res.end());
    require('supertest')(app).get('/').end(() => {});`);
  expect(report.notes).toMatchObject([
    { rule: 'healed', line: 3, message: expect.stringContaining('authenticate()') },
  ]);
  expect(status).toBe(0);
});

test('an unwritable file is refused before the command runs', async () => {
  const cwd = project({ 'main.js': "console.log('ran')" });
  const exit = await node([cli, 'check', '--json', 'absent/out.json', '--', process.execPath, 'main.js'], {
    cwd,
  });
  expect(exit).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('Cannot write') });
});

function startCheck(source: string) {
  const cwd = project({ 'main.js': source });
  const running = start(
    process.execPath,
    [cli, 'check', '--json', 'out.json', '--', process.execPath, 'main.js'],
    { cwd },
  );
  const rules = () =>
    JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8')).findings.map(({ rule }: any) => rule);
  return { ...running, rules };
}

test('with stderr closed, the file and the status still tell', async () => {
  const { child, exit, rules } = startCheck(crossed());
  child.stderr.destroy();
  expect([(await exit).status, rules()]).toEqual([1, ['crossed']]);
});

test('SIGTERM in mid-request ends it as it would have, and the request is no finding', async () => {
  const { child, output, exit, rules } = startCheck(`${crossed()}
    const app = require('express')().use(require('throughline/express').requestContext());
    app.get('/', (req, res) => { console.log('serving'); setTimeout(() => res.end(), 60_000); });
    require('supertest')(app).get('/').end(() => {});`);
  await until(() => output.stdout);
  child.kill('SIGTERM');
  expect([(await exit).signal, rules()]).toEqual(['SIGTERM', ['crossed']]);
});

test('a chain with no end is named, though its process has to be killed', async () => {
  const { exit, rules } = startCheck(`const from = process.cpuUsage();
    require('throughline').run(async () => {
      while (process.cpuUsage(from).user < 600_000) await null;
      process.kill(process.pid, 'SIGKILL');
    });`);
  expect((await exit).stderr).toContain('Not checked for outlived');
  expect(rules()).toEqual(['starved']);
});

test('memory does not grow with the number of healthy requests', async () => {
  const { stdout, status } = await check(
    project({
      'main.js': `const { run, current } = require('throughline'), { setTimeout: sleep } = require('node:timers/promises');
      async function heapAfter(count) {
        for (let i = 0; i < count; i++) await run(async () => { await new Promise((done) => setImmediate(() => done(current()))); });
        for (let i = 0; i < 4; i++) { gc(); await sleep(20); }
        return process.memoryUsage().heapUsed;
      }
      heapAfter(8000).then(async (before) => console.log(await heapAfter(8000) - before));`,
    }),
    ['--expose-gc', 'main.js'],
  );
  expect(Number(stdout)).toBeLessThan(1_000_000);
  expect(status).toBe(0);
});
