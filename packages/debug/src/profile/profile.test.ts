import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { send } from '#testing/http';
import { cli } from '#testing/program';
import { openWorkspace } from './fixtures/programs';

const NODE = process.execPath;

test('profiles a command with its children and workers, and leaves it its stdout and status', async () => {
  const { throughline, readJson } = openWorkspace();
  const exit = await throughline(
    'profile',
    '--by',
    ' role, Role',
    '--json',
    'p.json',
    '--',
    NODE,
    'threads.cjs',
  ).exit;
  expect(exit).toMatchObject({ status: 3, stdout: 'all done\n' });
  expect(exit.stderr).toMatch(
    /on 4 threads.*job role=child\n.*threads\.cjs:\d+.*No request had a value for the key "Role"/s,
  );
  const { groups } = readJson('p.json');
  expect(
    groups
      .filter(({ cpu }) => cpu > 30)
      .map(({ keys }) => String(keys.role))
      .sort(),
  ).toEqual(['child', 'main', 'terminated', 'worker']);
});

test('names the routes of a program that has no contexts, and changes none of its answers', async () => {
  const { node, throughline, readJson } = openWorkspace();
  const { stdout } = await throughline('profile', '--json', 'p.json', NODE, 'frameworks.cjs').exit;
  expect(stdout).toBe((await node('frameworks.cjs').exit).stdout);
  expect(
    readJson('p.json')
      .groups.map(({ name }) => name)
      .sort(),
  ).toEqual(['GET /teams/:name', 'GET /users/:name', 'GET /v1/orders/:id']);
});

test("leaves a program's own middleware its options, and has a result after Ctrl-C", async () => {
  const { serve, readJson } = openWorkspace();
  const server = await serve(cli, 'profile', '--by', 'session', '--json', 'p.json', '--', NODE, 'server.cjs');
  expect((await send(`${server.origin}/report?acme`)).headers).toHaveProperty('x-request-id');
  await send(`${server.origin}/health`);
  server.child.kill('SIGINT');
  expect(await server.exit).toMatchObject({ signal: 'SIGINT' });
  expect(readJson('p.json').groups).toMatchObject([
    { name: 'GET /report', keys: { session: 'private' }, requests: 1 },
  ]);
});

test.each([
  ['compiled', false, 6],
  ['minified', true, 4],
])('gives the source line of %s code', async (_, minify, line) => {
  const source = `interface Job {
  until: number;
}
function work({ until }: Job): number {
  let sum = 0;
  for (let step = 0; step % 1e5 || Date.now() < until; step++) sum += Math.sqrt(sum + step);
  return sum;
}
require('throughline').run({ name: 'job' }, () => console.log(work({ until: Date.now() + 300 })));`;
  const { cwd, throughline, readJson } = openWorkspace();
  writeFileSync(join(cwd, 'job.ts'), source);
  buildSync({
    entryPoints: [join(cwd, 'job.ts')],
    outfile: join(cwd, 'out/job.js'),
    sourcemap: true,
    minify,
  });
  await throughline('profile', '--json', 'p.json', '--', NODE, 'out/job.js').exit;
  expect(readJson('p.json').groups[0]!.lines[0]).toMatchObject({ file: join(cwd, 'job.ts'), line });
});

test.each([
  [[], /no command to run/],
  [['--pid', 'abc'], /--pid cannot be "abc"/],
  [['--pid', '1', '--for', '10'], /--for cannot be "10".*with its unit/s],
  [['--pid', '1', '--for', '2h'], /up to 1 hour/],
  [['--pid', '1', '--', 'node'], /--pid takes no command/],
  [['--for', '1s', '--', 'node'], /--for needs --pid/],
  [['--pprof', 'missing/p.pb.gz', '--', 'node'], /Cannot write the --pprof file/],
])('refuses %j', async (args, message) => {
  const { status, stderr } = await openWorkspace().throughline('profile', ...args).exit;
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('says so when the command ran no Node', async () => {
  const { status, stderr } = await openWorkspace().throughline('profile', '--', 'true', '--pid', '1').exit;
  expect([status, stderr]).toEqual([1, expect.stringContaining('Nothing was profiled')]);
});
