// On Windows, npm and the programs of node_modules/.bin are batch files. CI runs this file there too.
import { cli, node, project } from '#testing/program';

const cwd = project({
  'package.json': JSON.stringify({ scripts: { test: 'node main.js' } }),
  'main.js': `require('throughline').run({ name: 'job' }, () => setImmediate(() => console.log(JSON.stringify(process.argv.slice(2)))));`,
});

test.each([
  ['check', 'no findings'],
  ['trace', 'setImmediate'],
])('%s starts npm, and passes its arguments on unchanged', async (tool, output) => {
  const { status, stdout, stderr } = await node(
    [cli, tool, '--', 'npm', '--silent', 'test', '--', 'a b', 'c&d'],
    { cwd },
  );
  expect(stderr).toContain(output);
  expect([status, stdout.trim()]).toEqual([0, '["a b","c&d"]']);
});

test('a program that does not exist is named', async () => {
  const { status, stderr } = await node([cli, 'check', '--', 'no-such-program'], { cwd });
  expect(stderr).toContain('Cannot run "no-such-program": there is no such program');
  expect(status).toBe(2);
});
