import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { node, project, root } from '#testing/program';

const SUITE = `const { run, current, detach } = require('throughline');
const { checkContexts } = require('throughline/debug');
const outcome = (body) => checkContexts(body).then(() => 'passed', (error) => error.report.findings.map((f) => f.rule + ':' + f.line).join() || error.message);
let timer, callback;
test('outcomes', async () => {
  const outcomes = [
    await outcome(() => run(() => { timer = setInterval(() => {}, 1000); })),
    await outcome(() => { clearInterval(timer); run(() => { timer = detach(() => setInterval(() => {}, 1000)); }); }),
    await outcome(() => { run(() => { const unit = 1; callback = () => [unit, current()]; }); run(() => [1].forEach(callback)); }),
    await outcome(() => clearInterval(timer)),
  ];
  require('node:fs').writeSync(1, JSON.stringify(outcomes) + '\\n');
}, 60_000);`;
const JEST = join(root, 'node_modules/jest/bin/jest.js');
const REGISTER = ['--require', 'throughline/debug/register'];
const NO_CONTEXT = expect.stringContaining('No context was seen');

async function outcomesOf(args: string[]) {
  const cwd = project({
    'package.json': '{}',
    'a.test.js': SUITE,
    'main.js': 'globalThis.test = (_, body) => body(); require("./a.test.js");',
  });
  const { stdout, stderr } = await node(args, { cwd });
  return {
    outcomes: JSON.parse(stdout.split('\n').find((line) => line.startsWith('[')) ?? 'null'),
    output: stdout + stderr,
  };
}

test.each([
  ['Node', 'main.js'],
  ['Jest', JEST],
])('under %s it fails a body for its own findings alone', async (_, main) => {
  expect(await outcomesOf([...REGISTER, main])).toMatchObject({
    outcomes: ['outlived:7', 'passed', 'crossed:9', NO_CONTEXT],
  });
});

test.each([
  ['Node', 'main.js'],
  ['Jest', JEST],
])('under %s with no preload it finds leaks, and says what it cannot see', async (_, main) => {
  expect(await outcomesOf([main])).toMatchObject({
    outcomes: ['outlived:7', 'passed', 'passed', NO_CONTEXT],
    output: expect.stringContaining('--require throughline/debug/register'),
  });
});

test('it ends, and finds a leak, under fake timers that were installed before it was loaded', async () => {
  const cwd = project({ 'main.js': readFileSync(join(__dirname, 'fixtures/fake-timers.js'), 'utf8') });
  const { stdout } = await node(['main.js'], { cwd });
  expect(stdout).toBe('outlived\n');
});
