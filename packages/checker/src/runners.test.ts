import { join } from 'node:path';
import { check } from '#testing/check';
import { project, root } from '#testing/program';

const esm = (names: string, from: string) => `import ${names} from '${from}';`;
const cjs = (names: string, from: string) => `const ${names} = require('${from}');`;
type Import = typeof esm;

/** The callback on line 7 is crossed, and the timer on line 12 outlives its request. */
function app(use: Import, types = '') {
  return `${use('express', 'express')} ${use('{ current }', 'throughline')} ${use('{ requestContext }', 'throughline/express')}
${types && 'interface Unused {\tfield: string }'}
const waiting${types} = [];
const app = express().use(requestContext());

app.get('/', (req${types}, res${types}) => {
  waiting.push(() => {
    res.send(current()?.id);
  });
  if (waiting.length < 2) return;
  for (const answer of waiting.splice(0)) answer();
  setInterval(() => {}, 60_000).unref();
});
${use === esm ? 'export { app };' : 'exports.app = app;'}
`;
}

function suite(use: Import, appFile: string, runner?: string) {
  return `${use('request', 'supertest')} ${use('{ app }', appFile)} ${runner ? use('{ test }', runner) : ''}
test('two at once', async () => { await Promise.all(['a', 'b'].map((id) => request(app).get('/').set('x-request-id', id))); });`;
}

const bin = (path: string) => join(root, 'node_modules', path);
const JEST = bin('jest/bin/jest.js');
const VITEST = [bin('vitest/vitest.mjs'), 'run'];
const TS = ': any';
const SWC = JSON.stringify({ jest: { transform: { '\\.ts$': '@swc/jest' } } });
const commonJs = (runner?: string) => ({ 'app.js': app(cjs), 'a.test.js': suite(cjs, './app.js', runner) });
const modules = (runner?: string) => ({
  'app.js': app(esm),
  'a.test.js': suite(esm, './app.js', runner),
  'package.json': '{"type":"module"}',
});
const typed = (runner?: string) => ({ 'app.ts': app(esm, TS), 'a.test.ts': suite(esm, './app.ts', runner) });

test.each<[string, Record<string, string>, string[]]>([
  ['node --test, CommonJS', commonJs('node:test'), ['--test']],
  ['node --test, ES modules', modules('node:test'), ['--test']],
  ['tsx, CommonJS', typed('node:test'), ['--import', 'tsx', 'a.test.ts']],
  [
    'tsx, ES modules',
    { ...typed('node:test'), 'package.json': '{"type":"module"}' },
    ['--import', 'tsx', 'a.test.ts'],
  ],
  ['Jest', commonJs(), [JEST]],
  ['Jest, TypeScript', { ...typed(), 'package.json': SWC }, [JEST]],
  ['Jest, ES modules', modules(), ['--experimental-vm-modules', JEST]],
  ['Vitest, TypeScript', typed('vitest'), VITEST],
  [
    'a worker thread',
    {
      ...modules(),
      'main.cjs': `new (require('node:worker_threads').Worker)('./worker.js')`,
      'worker.js': `globalThis.test = (_, body) => body(); await import('./a.test.js');`,
    },
    ['main.cjs'],
  ],
])('the same lines are named under %s', async (_, files, args) => {
  const { places, status, stderr } = await check(project({ 'package.json': '{}', ...files }), args);
  const name = 'app.ts' in files ? 'app.ts' : 'app.js';
  expect({ places, stderr }).toMatchObject({ places: [`crossed ${name}:7`, `outlived ${name}:12`] });
  expect(status).toBe(1);
});

test("Jest's workers, each with several copies of the package, make one report", async () => {
  const suites = Object.fromEntries(
    ['a', 'b', 'c'].map((name) => [`${name}.test.js`, suite(cjs, './app.js')]),
  );
  const folder = project({ 'package.json': '{}', 'app.js': app(cjs), ...suites });
  const { report } = await check(folder, [JEST, '--maxWorkers=2', '--no-cache']);
  expect(report.findings[0]).toMatchObject({ rule: 'crossed', line: 7, count: 3 });
  expect(report.summary).toMatchObject({ requests: 6, overlapped: 6, cutShort: 0 });
});

test("what Vitest's threads found is kept, though it terminates them", async () => {
  const { places } = await check(project({ 'package.json': '{}', ...typed('vitest') }), [
    ...VITEST,
    '--pool=threads',
  ]);
  expect(places).toContain('crossed app.ts:7');
});
