import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, node, project } from '#testing/program';
import {
  fileOf,
  resourceWith,
  savedFindings,
  savedTrace,
  traceWith,
} from '../../../tracer/src/fixtures/traces';

const view = (args: string[], cwd = project({})) => node([cli, 'view', ...args], { cwd });

test('prints what trace printed, and writes the same files', async () => {
  const cwd = project({ 'main.js': 'setTimeout(() => {}, 1); // the only line' });
  const outputs = (name: string) => ['--html', `${name}.html`, '--perfetto', `${name}.json`];
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  const live = await node(
    [cli, 'trace', '--json', 'saved.json', ...outputs('live'), '--', process.execPath, 'main.js'],
    { cwd },
  );

  expect(await view([join(cwd, 'saved.json')])).toMatchObject({ status: 0, stdout: live.stderr, stderr: '' });
  expect(live.stderr).toMatch(/setTimeout 1 ms +main\.js:1/);
  expect(await view(['saved.json', ...outputs('later')], cwd)).toMatchObject({ status: 0, stdout: '' });
  // The command counts time from its own start, and `view` from that of the first trace.
  const untimed = (name: string) => read(name).replace(/"(?:ts|dur)":[\d.]+/g, '');
  expect(untimed('later.json')).toBe(untimed('live.json'));
  for (const page of ['live.html', 'later.html']) expect(read(page)).toContain('// the only line');
  for (const file of ['saved.json', 'live.json']) expect(read(file)).not.toContain('the only line');

  writeFileSync(join(cwd, 'main.js'), 'setTimeout(() => {}, 1); // another line');
  await view(['saved.json', ...outputs('changed')], cwd);
  expect(read('changed.html')).not.toMatch(/the only line|another line/);
});

test('takes --raw and --only', async () => {
  const { stdout } = await view([savedTrace, '--raw', '--only', '/report']);
  expect(stdout).toMatch(/INIT +Timeout id \d+ trigger \d+ +setInterval +server\.js:16/);
  expect(stdout).not.toContain('/orders');
  expect((await view([savedTrace, '--only', '/none'])).stderr).toContain('None of its 2 traces matches');
});

test('shows a file that has only the documented fields', async () => {
  const runs = [{ before: 5, after: 6, phase: 'timers' }];
  const resources = [{ id: 2, parent: 1, type: 'Timeout', file: 'C:\\app\\a.js', line: 3, init: 1, runs }];
  const trace = {
    id: 'x',
    name: 'GET /',
    pid: 1,
    thread: 0,
    start: 0,
    duration: 7,
    status: 200,
    dropped: 0,
    resources,
  };
  const { stdout } = await view(['saved.json'], project({ 'saved.json': fileOf(trace) }));
  expect(stdout).toMatch(/Timeout +C:\\app\\a\.js:3 +1\.0 +5\.0 +6\.0 +4\.0 . timers/);
});

test('shows no text that a trace carries, nor a line whose digest it does not have', async () => {
  const file = join(project({ 'private.js': 'not for the page' }), 'private.js');
  const finding = { rule: 'lost', file, line: 1, requests: ['a'], message: '', fix: '' };
  const runs = [{ before: 1, after: 2, phase: 'timers' as const }];
  const cwd = project({
    'saved.json': fileOf(
      traceWith({
        resources: [resourceWith({ file, runs })],
        sources: { [`${file}:1`]: 'not for the page' },
        digests: { [`${file}:1`]: '0123456789' },
      }),
    ),
    'found.json': JSON.stringify({ version: 1, findings: [finding] }),
  });
  await view(['saved.json', '--findings', 'found.json', '--html', 'out.html', '--perfetto', 'out.json'], cwd);
  for (const name of ['out.html', 'out.json']) {
    const output = readFileSync(join(cwd, name), 'utf8');
    expect(output).toContain('private.js');
    expect(output).not.toContain('not for the page');
  }
});

test('marks each finding once on the requests that it names', async () => {
  const { stdout } = await view([savedTrace, '--findings', savedFindings]);
  const [orders, report] = stdout.split('\n\n').map((tree) => tree.match(/^\w+(?= at .* Fix: )/gm));
  expect([orders, report]).toEqual([['crossed'], ['blocked', 'outlived', 'crossed']]);
  expect(stdout).toMatch(/fs\.stat .*crossed/);
});

test("marks another run's finding only where the trace shows it too, and lists the rest", async () => {
  const { findings } = JSON.parse(
    readFileSync(savedFindings, 'utf8').replaceAll('id-', 'other-').replaceAll('/srv/shop', '/ci'),
  );
  // Ids such as counters repeat from run to run.
  const unfinished = { ...findings[0], rule: 'unfinished', requests: ['id-orders'], message: 'It hung.' };
  const cwd = project({ 'f.json': JSON.stringify({ version: 1, findings: [...findings, unfinished] }) });
  const { stdout, stderr } = await view([savedTrace, '--findings', 'f.json'], cwd);
  expect(stdout.match(/^\w+(?= at .* Fix: )/gm)).toEqual(['blocked', 'outlived']);
  expect(stderr.match(/(?<=No trace is known to have this finding: )\w+ at \S+/g)).toEqual([
    'crossed at /ci/server.js:12.',
    'unfinished at /ci/server.js:12.',
  ]);
  await view([savedTrace, '--findings', 'f.json', '--html', 'out.html'], cwd);
  expect(readFileSync(join(cwd, 'out.html'), 'utf8').split('It hung.')).toHaveLength(2);
});

test('exits 2 on a bad file or bad arguments, and writes over nothing', async () => {
  const saved = readFileSync(savedTrace, 'utf8');
  const cwd = project({ 'cut.json': saved.slice(0, 500), 'saved.json': saved });
  const refused = (why: string) => ({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(`${why}.*\nFix: `),
  });
  expect(await view(['cut.json', '--html', 'out.html'], cwd)).toMatchObject(refused('cut off'));
  expect(existsSync(join(cwd, 'out.html'))).toBe(false);
  expect(await view([], cwd)).toMatchObject(refused('one trace file'));
  expect(await view(['saved.json', '--perfetto', './saved.json'], cwd)).toMatchObject(refused('overwritten'));
  expect(readFileSync(join(cwd, 'saved.json'), 'utf8')).toBe(saved);
});

test("carries the licence of the page's library in the page", async () => {
  const cwd = project({});
  await view([savedTrace, '--html', 'out.html'], cwd);
  expect(readFileSync(join(cwd, 'out.html'), 'utf8')).toMatch(/\/\*! preact\s+The MIT License[^]*Copyright/);
});
