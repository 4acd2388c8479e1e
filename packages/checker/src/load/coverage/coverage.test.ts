import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check } from '#testing/check';
import { cli, node, project, root } from '#testing/program';

const fixtures = join(__dirname, '../fixtures');
const C8 = [
  join(root, 'packages/debug/node_modules/c8/bin/c8.js'),
  '--reporter=lcovonly',
  '--include=orders.*',
];
const CHECK = [cli, 'check', '--', process.execPath];

const commonJs = readFileSync(join(fixtures, 'covered/orders.js'), 'utf8');
const esModule = commonJs
  .replace(/const (\{.*\}) = require\((.*)\)/, 'import $1 from $2')
  .replace('exports.order', 'export const order')
  .replace('exports.unused = unused', 'export { unused }');
const typeScript = `interface Unused {\n  field: string;\n}\n${esModule.replace('(fail)', '(fail: boolean)')}`;
const BODY = "test('orders', () => Promise.all([order('a'), order('b')]));";
const importing = (runner: string, file: string) =>
  `import { test } from '${runner}'; import { order } from './${file}'; ${BODY}`;

const COMMON_JS = {
  'package.json': '{}',
  'orders.js': commonJs,
  'a.test.js': `const { order } = require('./orders.js'), test = global.it ?? require('node:test'); ${BODY}`,
};
const ES_MODULES = {
  'package.json': '{"type":"module"}',
  'orders.js': esModule,
  'a.test.js': importing('node:test', 'orders.js'),
};
const typed = (type: string, runner = 'node:test') => ({
  'package.json': JSON.stringify({ type }),
  'orders.ts': typeScript,
  'a.test.ts': importing(runner, 'orders.ts'),
});
const IN_WORKER = {
  ...COMMON_JS,
  'main.js': `const worker = new (require('node:worker_threads').Worker)('./worker.js'); worker.on('message', () => worker.terminate());`,
  'worker.js': `const { parentPort } = require('node:worker_threads'); setInterval(() => {}, 1000);
    require('./orders.js').order('a').then(() => parentPort.postMessage('done'));`,
};

/** Each line, branch and function of the covered file, with its count. */
function readLcov(cwd: string): string {
  const records = readFileSync(join(cwd, 'coverage/lcov.info'), 'utf8').split('end_of_record');
  return records.find((record) => /^SF:.*orders/m.test(record))!.replace(/^[^]*SF:.*/, '');
}

async function expectSameCoverage(files: Record<string, string>, plainArgs: string[], checkedArgs: string[]) {
  const [plain, checked] = [
    project({ 'coverage/.keep': '', ...files }),
    project({ 'coverage/.keep': '', ...files }),
  ];
  const [, { status, stderr }] = await Promise.all([
    node(plainArgs, { cwd: plain }),
    node(checkedArgs, { cwd: checked }),
  ]);
  expect({ status, stderr }).toMatchObject({ status: 0, stderr: expect.stringContaining('no findings') });
  expect(readLcov(plain)).toMatch(/^DA:\d+,0$/m);
  expect(readLcov(checked)).toBe(readLcov(plain));
}

const underC8 = (...args: string[]) => [...C8, process.execPath, ...args];
const NODE_COVERAGE = [
  '--experimental-test-coverage',
  '--test-reporter=lcov',
  '--test-reporter-destination=coverage/lcov.info',
];
const JEST = [join(root, 'node_modules/jest/bin/jest.js'), '--coverage', '--coverageReporters=lcovonly'];
const VITEST = [
  join(root, 'node_modules/vitest/vitest.mjs'),
  'run',
  '--coverage',
  '--coverage.reporter=lcovonly',
];

test.each<[string, Record<string, string>, string[]]>([
  ['c8, CommonJS', COMMON_JS, underC8('--test')],
  ['c8, ES modules', ES_MODULES, underC8('a.test.js')],
  ['c8 and tsx, CommonJS', typed('commonjs'), underC8('--import', 'tsx', 'a.test.ts')],
  ['c8 and tsx, ES modules', typed('module'), underC8('--import', 'tsx', 'a.test.ts')],
  ['c8, a worker that is terminated', IN_WORKER, underC8('main.js')],
  ["Node's test runner", ES_MODULES, ['--test', ...NODE_COVERAGE]],
  ["Jest's V8 provider", COMMON_JS, [...JEST, '--coverageProvider=v8']],
  ["Jest's default provider", COMMON_JS, JEST],
  ["Vitest's V8 provider", typed('module', 'vitest'), VITEST],
])('coverage is the same under check with %s', (_, files, args) =>
  expectSameCoverage(files, args, [...CHECK, ...args]),
);

test('coverage is the same with c8 around check', () =>
  expectSameCoverage(COMMON_JS, underC8('a.test.js'), underC8(...CHECK, 'a.test.js')));

test('each range in hundreds of files of real libraries is the same', async () => {
  async function measure(args: string[]) {
    const folder = project({});
    await node([...args, 'real-libraries.cjs'], {
      cwd: fixtures,
      env: { NODE_V8_COVERAGE: join(folder, 'v8') },
    });
    const scripts = readdirSync(join(folder, 'v8')).flatMap(
      (name) => JSON.parse(readFileSync(join(folder, 'v8', name), 'utf8')).result,
    );
    // Counts differ from run to run, with the number of environment variables for one.
    return scripts
      .filter(({ url }) => url.includes('/vendor/'))
      .flatMap(({ url, functions }) =>
        functions.flatMap(({ ranges }: any) =>
          ranges.map((range: any) => `${url} ${range.startOffset}-${range.endOffset} ${range.count > 0}`),
        ),
      );
  }
  const [plain, checked] = (await Promise.all([measure([]), measure(CHECK)])).map(
    (ranges) => new Set(ranges),
  );
  expect(plain!.size).toBeGreaterThan(5000);
  expect([...checked!].filter((range) => !plain!.has(range))).toEqual([]);
  expect([...plain!].filter((range) => !checked!.has(range))).toEqual([]);
});

test("Node's coverage of its own process is left right, and the check names the flag to drop", async () => {
  const [plain, checked] = [0, 1].map(() => project({ 'coverage/.keep': '', ...COMMON_JS }));
  await node([...NODE_COVERAGE, 'a.test.js'], { cwd: plain });
  const { status, stderr } = await check(checked!, [...NODE_COVERAGE, 'a.test.js']);
  expect(readLcov(checked!)).toBe(readLcov(plain!));
  expect(stderr).toContain('Drop --experimental-test-coverage');
  expect(status).toBe(3);
});

test('throughline/debug/register refuses to run under c8', async () => {
  const args = underC8('--require', 'throughline/debug/register', 'a.test.js');
  const { status, stderr } = await node(args, { cwd: project(COMMON_JS) });
  expect(stderr).toContain('would make the coverage wrong');
  expect(status).toBe(1);
});
