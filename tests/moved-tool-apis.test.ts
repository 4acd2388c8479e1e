// When Node renames a private field that the commands read, the program runs as before and gets no false finding.
import { join } from 'node:path';
import { installWithNameMoved } from '#testing/installed-copy';
import { node, project } from '#testing/program';

const PROGRAM = `require('throughline').run(async () => {
  clearInterval(setInterval(() => {}, 5000));
  await new Promise((resolve) => setTimeout(resolve, 1));
  await require('node:fs/promises').stat('.');
  console.log('done');
});`;

function runWithNameMoved(command: string, name: string) {
  const cwd = project({ 'main.cjs': PROGRAM });
  installWithNameMoved(cwd, 'dist/probe/index.js', name);
  const cli = join(cwd, 'node_modules/throughline/dist/debug/cli.js');
  return node([cli, command, '--', process.execPath, 'main.cjs'], { cwd });
}

const TIMER_FIELDS = ['_idleTimeout', '_repeat', '_destroyed'];
const OTHER_FIELDS = ['_onTimeout', '_onImmediate', 'getAsyncId', 'handle_onclose', 'owner_symbol', 'ondone'];

test.each([...TIMER_FIELDS, ...OTHER_FIELDS])('with %s moved', async (name) => {
  const runs = await Promise.all(['trace', 'check'].map((command) => runWithNameMoved(command, name)));
  const [traced, checked] = runs;
  expect(traced).toMatchObject({
    status: 0,
    stdout: 'done\n',
    stderr: expect.stringContaining('main.cjs:4'),
  });
  expect(checked).toMatchObject({
    status: 0,
    stdout: 'done\n',
    stderr: expect.stringContaining('no findings'),
  });
  const isReported = runs.some(({ stderr }) => stderr.includes(`A timer's ${name}Moved is not as`));
  expect(isReported).toBe(TIMER_FIELDS.includes(name));
});
