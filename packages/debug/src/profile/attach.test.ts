import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import type { TraceFile } from '@throughline/tracer/model';
import { send } from '#testing/http';
import type { Running } from '#testing/program';
import { until } from '#testing/timing';
import { openWorkspace } from './fixtures/programs';

const socketFolder = (cwd: string) => join(cwd, `throughline-attach-${process.getuid!()}`);
const started = ({ output }: Running) => until(() => /(?:profiling|tracing) process/.test(output.stderr));
const request = (fields: object) =>
  `${JSON.stringify({ version: 1, tool: 'profile', duration: 60_000, keys: [], only: [], ...fields })}\n`;

async function untilAttached(origin: string, attached: boolean) {
  while ((await send(`${origin}/health`)).body !== String(attached));
}

test.each([
  ['by itself', ['server.cjs']],
  ['beside the watchdog', ['server.cjs', '--watch-loop']],
  ['beside an open inspector and --cpu-prof', ['--inspect=127.0.0.1:0', '--cpu-prof', 'server.cjs']],
])('profiles a running process %s, and Ctrl-C ends that early', async (_, args) => {
  const { serve, throughline, readJson } = openWorkspace();
  const { origin, pid } = await serve(...args);
  const client = throughline('profile', '--pid', pid, '--for', '1 Min', '--by', 'tenant', '--json', 'p.json');
  await started(client);
  for (const tenant of ['acme', 'globex', 'acme']) await send(`${origin}/report?${tenant}`);
  client.child.kill('SIGINT');
  expect(await client.exit).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/tenant=acme\n.*server\.cjs:1[34] render/),
  });
  expect(readJson('p.json').groups).toMatchObject([
    { keys: { tenant: 'acme' }, requests: 2 },
    { keys: { tenant: 'globex' }, requests: 1 },
  ]);
  await untilAttached(origin, false);
});

test('ends after --for, and has a result if the process ends first', async () => {
  const { serve, throughline } = openWorkspace();
  const { pid, child, exit } = await serve('server.cjs');
  const result = { status: 0, stdout: expect.stringContaining('Profile of') };
  expect(await throughline('profile', '--pid', pid, '--for', '100ms').exit).toMatchObject(result);
  const client = throughline('profile', '--pid', pid, '--for', '1h');
  await started(client);
  child.stdin.end();
  expect(await exit).toMatchObject({ status: 0, stderr: '' });
  expect(await client.exit).toMatchObject(result);
});

test("attaches to a cluster's worker", async () => {
  const { node, throughline } = openWorkspace();
  const { output } = node('cluster.cjs');
  await until(() => output.stdout.includes('\n'));
  const { status, stdout } = await throughline('profile', '--pid', output.stdout, '--for', '50ms').exit;
  expect([status, stdout]).toEqual([0, expect.stringContaining('Profile of')]);
});

test('traces the chosen requests of a running process', async () => {
  const { serve, throughline, readJson } = openWorkspace();
  const { origin, pid } = await serve('server.cjs');
  const client = throughline(
    'trace',
    '--pid',
    pid,
    '--for',
    '1m',
    '--only',
    '/report',
    '--keys',
    'tenant',
    '--json',
    't.json',
  );
  await started(client);
  for (const path of ['/other?globex', '/report?globex']) await send(origin + path);
  await until(() => client.output.stderr.includes('setImmediate'));
  client.child.kill('SIGINT');
  expect(await client.exit).toMatchObject({ status: 0 });
  expect(readJson<TraceFile>('t.json').traces).toMatchObject([
    { path: '/report', keys: { tenant: 'globex' } },
  ]);
  await untilAttached(origin, false);
});

test.each([
  ['profile', '--by', 'session', /"session" has no flag.*Choose from: tenant\./s],
  ['trace', '--keys', 'session', /"session" has no flag/],
  ['profile', '--by', 'Tenant', /has no key "Tenant".*Choose from: tenant\./s],
])('%s refuses %s %s', async (tool, flag, name, message) => {
  const { serve, throughline } = openWorkspace();
  const { status, stderr } = await throughline(tool, '--pid', (await serve('server.cjs')).pid, flag, name)
    .exit;
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('says how to allow it, and when there is no such process', async () => {
  const { serve, throughline } = openWorkspace();
  const { pid, child, exit } = await serve('server.cjs', '--closed');
  const attach = () => throughline('profile', '--pid', pid).exit;
  expect(await attach()).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/has not called allowAttach.*'throughline\/debug'/s),
  });
  child.stdin.end();
  await exit;
  expect(await attach()).toMatchObject({ status: 2, stderr: expect.stringContaining(`no process ${pid}`) });
});

test("its socket is the user's alone, goes at exit, and is cleared away after a kill", async () => {
  const { cwd, serve } = openWorkspace();
  const folder = socketFolder(cwd);
  const killed = await serve('server.cjs');
  expect([folder, join(folder, `${killed.pid}.sock`)].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o700, 0o600,
  ]);
  killed.child.kill('SIGKILL');
  await killed.exit;
  const next = await serve('server.cjs');
  expect(readdirSync(folder)).toEqual([`${next.pid}.sock`]);
  next.child.stdin.end();
  await next.exit;
  expect(readdirSync(folder)).toEqual([]);
});

test('does not listen in a folder that others can open, and the program goes on', async () => {
  const { cwd, serve } = openWorkspace();
  mkdirSync(socketFolder(cwd));
  chmodSync(socketFolder(cwd), 0o777);
  const { origin, output } = await serve('server.cjs');
  expect((await send(`${origin}/report?a`)).status).toBe(200);
  expect(output.stderr).toMatch(/allowAttach\(\) has no effect: .* this user alone/);
  expect(readdirSync(socketFolder(cwd))).toEqual([]);
});

test('a client that dies, stalls or sends rubbish stops its own profile and nothing else', async () => {
  const { cwd, serve, throughline } = openWorkspace();
  const { origin, pid, output } = await serve('server.cjs');
  const open = (text: string) => {
    const socket = connect(join(socketFolder(cwd), `${pid}.sock`)).on('error', () => {});
    socket.write(text);
    return socket.resume();
  };
  const dying = open(request({}));
  await once(dying, 'data');
  await untilAttached(origin, true);
  dying.destroy();
  await untilAttached(origin, false);

  const healthy = throughline('profile', '--pid', pid, '--for', '1m');
  await started(healthy);
  const faulty = [
    '',
    'rubbish\n',
    'null\n',
    'x'.repeat(100_000),
    request({ tool: 'eval' }),
    request({ duration: 1e12 }),
    request({ tool: 'trace', only: [' '] }),
    request({}),
    `${request({})}rubbish\n`,
  ];
  await Promise.all(faulty.map((text) => new Promise((resolve) => open(text).on('close', resolve))));
  await send(`${origin}/report?acme`);
  healthy.child.kill('SIGINT');
  expect(await healthy.exit).toMatchObject({ status: 0, stdout: expect.stringContaining('render') });
  await untilAttached(origin, false);
  expect(output.stderr).toBe('');
});
