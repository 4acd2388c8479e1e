import { project, start } from '#testing/program';
import { until } from '#testing/timing';
import { startTrace } from '#testing/trace';

const HANDLER = `import { current } from 'throughline';
import { startTracer } from 'throughline/debug';
import { withContext } from 'throughline/http';
interface Erased {
  lines: 3;
}
startTracer({ when: () => true });
const handler = withContext(async function load() {
  await new Promise((done) => setTimeout(done, 5));
  return new Response(current()!.id);
});
const response = await handler(new Request('http://localhost/stock', { headers: { 'x-request-id': 'r1' } }));
console.log(await response.text());`;

const run = (command: string, args: string[]) =>
  start(command, args, { cwd: project({ 'main.ts': HANDLER, 'package.json': '{"type":"module"}' }) }).exit;

test('Deno has the context and a tree', async () => {
  const { stdout, stderr } = await run('deno', ['run', '-A', 'main.ts']);
  expect(stdout).toBe('r1\n');
  expect(stderr).toContain('GET /stock  200  request r1');
  expect(stderr).toMatch(/setTimeout 5 ms +main\.ts:9 .* timers/);
  expect(stderr).toMatch(/await new Promise +main\.ts:9 .* microtask/);
});

test('Deno says what keeps it alive', async () => {
  const cwd = project({
    'main.js': `setInterval(() => {}, 5000);
      Deno.serve({ port: 0, hostname: '127.0.0.1', onListen: () => console.log('ready') }, () => new Response(''));`,
  });
  const { child, output, traced } = startTrace(cwd, ['deno', 'run', '-A', 'main.js']);
  await until(() => output.stdout.includes('ready'));
  child.kill('SIGINT');
  const { stderr, traces } = await traced;
  expect(stderr).toContain('setInterval 5 s  main.js:1\n');
  expect(stderr).toContain('Deno.serve  main.js:2\n');
  expect(traces).toMatchObject([{ kind: 'program', outcome: 'unfinished' }]);
});

test('without permissions, Deno runs the program untraced and names the flags', async () => {
  const cwd = project({ 'main.js': 'console.log("ran")' });
  const { stdout, stderr, status } = await startTrace(cwd, ['deno', 'run', 'main.js']).traced;
  expect([stdout, status]).toEqual(['ran\n', 0]);
  expect(stderr).toContain('--allow-env --allow-read --allow-write');
});

test('Bun has the context, and is told that there is no tree', async () => {
  const { stdout, stderr } = await run('bun', ['main.ts']);
  expect(stdout).toBe('r1\n');
  expect(stderr).toContain('Bun has no usable async hooks');
  const traced = await startTrace(project({ 'main.js': '' }), ['bun', 'main.js']).traced;
  expect(traced.stderr).toContain('Bun has no usable async hooks');
});
