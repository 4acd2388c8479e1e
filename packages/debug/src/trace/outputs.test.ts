import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
} from 'node:fs';
import { join } from 'node:path';
import { cli, node, project, root, start } from '#testing/program';
import { until } from '#testing/timing';

const many = join(root, 'packages/tracer/src/fixtures/programs/many.cjs');
const OUTPUTS = ['--json', 't.json', '--html', 't.html', '--perfetto', 'p.json'];
const SMALL_HEAP = '--max-old-space-size=32';

test('writes outputs that are larger than its heap, and view opens them in one as small', async () => {
  const cwd = project({});
  const traced = await node([SMALL_HEAP, cli, 'trace', ...OUTPUTS, '--', process.execPath, many, '1500'], {
    cwd,
  });
  expect(traced.status).toBe(0);
  const sizes = ['t.json', 't.html', 'p.json'].map((name) => statSync(join(cwd, name)).size);
  expect(sizes[0]! + sizes[1]! + sizes[2]!).toBeGreaterThan(32 * 2 ** 20);
  expect(readdirSync(cwd).sort()).toEqual(['node_modules', 'p.json', 't.html', 't.json']);
  const starts: number[] = JSON.parse(readFileSync(join(cwd, 't.json'), 'utf8')).traces.map(
    (trace: any) => trace.start,
  );
  expect(starts).toEqual(starts.toSorted((a, b) => a - b));

  const viewed = await node([SMALL_HEAP, cli, 'view', 't.json'], { cwd });
  for (const text of [traced.stderr, viewed.stdout]) expect(text).toMatch(/^GET \/items +1500 /m);

  truncateSync(join(cwd, 't.json'), sizes[0]! - 100);
  const cut = await node([cli, 'view', 't.json', '--html', 'cut.html'], { cwd });
  expect(cut).toMatchObject({ status: 2, stderr: expect.stringMatching(/cut off: line 1501 /) });
  expect(readdirSync(cwd)).toHaveLength(4);
}, 200_000);

test('an earlier file stays as it is until the new one is whole, and keeps its link and its mode', async () => {
  const cwd = project({
    'main.cjs': `require('throughline').run({ name: 'job' }, () => {}); process.stdin.resume();`,
    'real.html': 'earlier',
  });
  symlinkSync('real.html', join(cwd, 't.html'));
  chmodSync(join(cwd, 'real.html'), 0o600);
  const { child, output, exit } = start(
    process.execPath,
    [cli, 'trace', ...OUTPUTS, '--', process.execPath, 'main.cjs'],
    { cwd },
  );
  await until(() => output.stderr.includes('job'));
  expect(readFileSync(join(cwd, 't.html'), 'utf8')).toBe('earlier');
  expect(existsSync(join(cwd, 'p.json'))).toBe(false);
  child.kill('SIGINT');
  await exit;
  expect(readFileSync(join(cwd, 'real.html'), 'utf8')).toMatch(/<\/html>\n$/);
  expect(lstatSync(join(cwd, 't.html')).isSymbolicLink()).toBe(true);
  expect(statSync(join(cwd, 'real.html')).mode & 0o777).toBe(0o600);
});

test('a file that cannot be written in the end is absent, and costs no other', async () => {
  const cwd = project({
    'main.cjs': `require('node:fs').rmSync('out', { recursive: true });`,
    'out/keep': '',
  });
  const args = [
    cli,
    'trace',
    '--json',
    'out/t.json',
    '--perfetto',
    'p.json',
    '--',
    process.execPath,
    'main.cjs',
  ];
  expect(await node(args, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Cannot write the --json file'),
  });
  expect(JSON.parse(readFileSync(join(cwd, 'p.json'), 'utf8')).traceEvents.length).toBeGreaterThan(0);
});
