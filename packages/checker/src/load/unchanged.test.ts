// A program gives the same result under `check` as without.
import { join } from 'node:path';
import { check } from '#testing/check';
import { node, project, root } from '#testing/program';
import { hasWorkingSyncHooks } from './es-modules';

const fixtures = join(__dirname, 'fixtures');

async function runBothWays(cwd: string, args: string[]) {
  const [plain, checked] = await Promise.all([node(args, { cwd }), check(cwd, args)]);
  expect(plain.status).toBe(0);
  expect({ stdout: checked.stdout, stderr: checked.stderr }).toMatchObject({ stdout: plain.stdout });
  expect(checked.stderr).not.toContain('The command ended');
  return checked;
}

test('hundreds of files of real libraries compute the same once they are rewritten', async () => {
  const { report, stdout } = await runBothWays(fixtures, ['real-libraries.cjs']);
  expect(stdout.trim().split('\n')).toHaveLength(7);
  expect(report.summary.skipped).toEqual([]);
  expect(report.summary.rewritten).toBeGreaterThan(400);
});

test('a program may delete or fake any global', async () => {
  const { stdout, stderr } = await runBothWays(fixtures, ['missing-globals.cjs']);
  expect(stdout).toBe('[]\n');
  expect(stderr).toMatch(/^\nthroughline check: no findings/);
});

test('no global or handle is added, and a script keeps its value', async () => {
  const { stdout, report } = await runBothWays(fixtures, ['list-globals.cjs']);
  expect(stdout).toContain("[ 4, 4, undefined, 5, 3 ] [ 'twice', 'f' ]");
  expect(report.summary.rewritten).toBe(2);
});

const CROSSED = `const queue = [];
run({ id: 'a' }, () => { const unit = 'ms'; queue.push(() => [unit, current()]); });
run({ id: 'b' }, () => [1].forEach(queue[0]));`;
const AS_MODULE = `import { run, current } from 'throughline';\n${CROSSED}`;

test.each<[string, Record<string, string>, string]>([
  [
    'shadows globalThis and Symbol',
    {
      'app.cjs': `const { run, current } = require('throughline'), globalThis = {}, Symbol = 1, Boolean = 2;\n${CROSSED}`,
    },
    'app.cjs',
  ],
  [
    'imports CommonJS that uses require.cache and requires ES modules',
    {
      'app.mjs': `import './old.cjs'; import 'express'; ${AS_MODULE}`,
      'old.cjs': 'console.log(typeof require.cache, typeof require.extensions, require("./new.mjs").x);',
      'new.mjs': 'export const x = 1;',
    },
    'app.mjs',
  ],
  [
    'is imported by an ES module that require() loaded',
    { 'main.cjs': 'require("./first.mjs");', 'first.mjs': 'import "./app.mjs";', 'app.mjs': AS_MODULE },
    'main.cjs',
  ],
  [
    'comes out of a loader that is registered later',
    {
      'main.mjs': `import { register } from 'node:module'; register('./loader.mjs', import.meta.url); await import('./app.mjs');`,
      'loader.mjs': `export async function load(url, context, next) { const { source, format } = await next(url, context);
        return { format, source: source && String(source).replace('not JavaScript', '') }; }`,
      'app.mjs': `not JavaScript ${AS_MODULE}`,
    },
    'main.mjs',
  ],
])('a file that %s runs, and is checked', async (_, files, main) => {
  const { places } = await runBothWays(project(files), [main]);
  expect(places).toEqual([expect.stringMatching(/^crossed app\.[cm]js:3$/)]);
});

test.each([
  ['no module hooks', ''],
  ['module hooks of its own', "require('node:module').register('data:text/javascript,');"],
])('the preloads of a program with %s run as often as before', async (_, source) => {
  const cwd = project({ 'setup.cjs': "require('node:fs').writeSync(1, 'setup ');", 'main.cjs': source });
  expect((await runBothWays(cwd, ['--require', './setup.cjs', 'main.cjs'])).stdout).toContain('setup');
});

test("Jest's reports of open handles and leaks have nothing of ours", async () => {
  const cwd = project({
    'package.json': '{}',
    'a.test.js': `const store = new (require('node:async_hooks').AsyncLocalStorage)();
      test.each([1, 2])('%s', (id) => store.run({ id }, () => new Promise((done) => setTimeout(done, 5))));
      afterAll(() => store.disable());`,
  });
  const { stderr, status } = await check(cwd, [
    join(root, 'node_modules/jest/bin/jest.js'),
    '--detectOpenHandles',
    '--detectLeaks',
  ]);
  expect(stderr).not.toMatch(/open handle|leaking/);
  expect(status).toBe(0);
});

test('a file with a syntax error fails as it would have, and leaves no gap', async () => {
  const { stderr } = await runBothWays(
    project({
      'main.cjs': `require('throughline').run(() => { try { require('./bad.cjs'); } catch ({ name }) { console.log(name); } });`,
      'bad.cjs': 'const = 1;',
    }),
    ['main.cjs'],
  );
  expect(stderr).toContain('no findings');
});

test.each([
  ['20.20.2', false],
  ['22.22.0', false],
  ['22.22.3', true],
  ['22.100.0', true],
  ['23.11.0', false],
  ['24.9.0', false],
  ['24.11.1', true],
  ['26.0.0', true],
  ['28.1.0', true],
])('registerHooks works on Node %s: %s', (version, works) => {
  expect(hasWorkingSyncHooks(version)).toBe(works);
});
