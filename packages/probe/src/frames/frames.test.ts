import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { node, project, root, runScript } from '#testing/program';
import { MAX_FILE_BYTES } from './files';
import { nearestLibraryFrame, nearestUserFrame, originalPosition, classifyFile, sourceLine } from '../index';

const built = JSON.stringify(join(root, 'dist/probe/index.js'));
const site = (file: string) => ({ file, line: 1, column: 1, name: '', awaiting: false });

describe('captureStack', () => {
  test('leaves Error as it was found, and holds no receiver or closure', async () => {
    const { stdout } = await runScript(
      `const { captureStack } = require(${built});
      const settings = () => ['prepareStackTrace', 'stackTraceLimit'].map((name) => Object.getOwnPropertyDescriptor(Error, name));
      Error.stackTraceLimit = 0;
      const before = settings();
      let receiver = { capture() { return captureStack(2); } };
      const weak = [new WeakRef(receiver), new WeakRef(receiver.capture)];
      const sites = receiver.capture();
      receiver = undefined;
      require('node:assert').deepStrictEqual(settings(), before);
      setImmediate(() => {
        gc();
        console.log(JSON.stringify([sites.map(({ name, line }) => [name, line]), weak.some((ref) => ref.deref())]));
      });`,
      ['--expose-gc'],
    );
    expect(stdout).toBe('[[["capture",5],["",7]],false]\n');
  });

  test('gives nothing where Error is frozen', async () => {
    const { stdout } = await runScript(
      `Object.freeze(Error); console.log(require(${built}).captureStack(5));`,
    );
    expect(stdout).toBe('[]\n');
  });
});

test.each([
  ['node:fs', { kind: 'runtime' }],
  ['', { kind: 'runtime' }],
  ['/app/server.js', { kind: 'user' }],
  ['/app/my_node_modules/a.js', { kind: 'user' }],
  ['/app/packages/core/src/run.ts', { kind: 'user' }],
  ['/app/node_modules/.pnpm/pg@8/node_modules/pg/lib/a.js', { kind: 'library', package: 'pg' }],
  ['file:///app/node_modules/@koa/router/a.js?v=1', { kind: 'library', package: '@koa/router' }],
  ['C:\\app\\node_modules\\pg\\a.js', { kind: 'library', package: 'pg' }],
  ['/app/node_modules/throughline/dist/core/index.js', { kind: 'throughline' }],
  ['/app/node_modules/@throughline/core/dist/index.js', { kind: 'throughline' }],
])('the owner of %j', (file, owner) => expect(classifyFile(file)).toEqual(owner));

test.each([
  ['dist/core/index.js', 'throughline'],
  ['packages/core/dist/index.js', 'throughline'],
  ['packages/core/src/run.ts', 'throughline'],
  ['packages/core/src/run.test.ts', 'user'],
  ['packages/debug/src/fixtures/app.js', 'user'],
  ['examples/demo/demo.ts', 'user'],
])('in a checkout, %s is %s code', (file, kind) => expect(classifyFile(join(root, file)).kind).toBe(kind));

test('finds the nearest frame of the user and of a library', () => {
  const sites = ['node:fs', '/a/node_modules/pg/b.js', 'file:///a/my%20app.js?x', '/a/c.js'].map(site);
  expect(nearestUserFrame(sites)?.file).toBe('/a/my app.js');
  expect(nearestLibraryFrame(sites)?.package).toBe('pg');
  expect(nearestUserFrame(sites.slice(0, 2))).toBeUndefined();
});

describe('source maps', () => {
  const program = `import { captureStack, nearestUserFrame } from ${built};
    import { call } from 'caller';
    interface Gone {
      at: 'run time';
    }
    const { file, line } = nearestUserFrame(call(captureStack, 10));
    console.log(file, line);`;
  const files = { 'node_modules/caller/index.js': 'exports.call = (fn, limit) => [...fn(limit)];' };

  test.each(['inline', 'linked'] as const)('a bundle with a map that is %s', async (sourcemap) => {
    const cwd = project({ ...files, 'my src/main.ts': program });
    const options = { bundle: true, minify: true, platform: 'node', outfile: 'out/main.js' } as const;
    buildSync({ ...options, absWorkingDir: cwd, entryPoints: ['my src/main.ts'], sourcemap });
    expect((await node(['out/main.js'], { cwd })).stdout).toBe(`${cwd}/my src/main.ts 6\n`);
  });

  test.each(['main.cts', 'main.mts'])('%s under tsx', async (name) => {
    const cwd = project({ ...files, [name]: program });
    expect((await node(['--import', 'tsx', name], { cwd })).stdout).toBe(`${cwd}/${name} 6\n`);
  });

  const map = JSON.stringify({
    version: 3,
    sourceRoot: 'src',
    sources: ['a.ts'],
    names: [],
    mappings: 'AAIA',
  });
  const linked = 'a();\r\nb();\r\n//# sourceMappingURL=a.map\r\n';

  test('honours sourceRoot and a byte order mark, and leaves an unmapped line alone', () => {
    const folder = project({ 'a.js': linked, 'a.map': `\ufeff${map}` });
    const file = pathToFileURL(join(folder, 'a.js')).href;
    expect(originalPosition(site(file))).toEqual({ file: join(folder, 'src/a.ts'), line: 5, column: 1 });
    expect(originalPosition({ file, line: 2, column: 1 })).toMatchObject({
      file: join(folder, 'a.js'),
      line: 2,
    });
  });

  test.each([
    ['webpack://shop/./src/my app é.ts', 'shop', 'app/src/my app é.ts'],
    ['webpack:///./src/my app é.ts?4f2a', 'shop', 'app/src/my app é.ts'],
    ['webpack://@acme/shop/./src/my app é.ts', '@acme/shop', 'app/src/my app é.ts'],
    ['webpack://shop/./a.js', 'shop', 'app/a.js'],
    ['webpack://shop/../libs/b.ts', 'shop', 'libs/b.ts'],
    ['webpack://shop/src/not-deployed.ts', 'shop', undefined],
  ])("webpack's source %s", (source, name, path) => {
    const folder = project({
      'package.json': '{}',
      'libs/b.ts': '',
      'app/package.json': JSON.stringify({ name }),
      'app/a.js': '',
      'app/src/my app é.ts': '',
      'app/dist/a.js': linked,
      'app/dist/a.map': JSON.stringify({ version: 3, sources: [source], names: [], mappings: 'AAIA' }),
    });
    const { file } = originalPosition(site(join(folder, 'app/dist/a.js')));
    expect(file).toBe(path === undefined ? source : join(folder, path));
  });

  test.each([
    ['missing', () => ({})],
    ['damaged', () => ({ 'a.map': map.slice(0, -9) })],
    ['too large', () => ({ 'a.map': map.padEnd(MAX_FILE_BYTES + 1) })],
  ])('a map that is %s gives the generated position', (_, maps) => {
    const file = join(project({ 'a.js': linked, ...maps() }), 'a.js');
    expect(originalPosition(site(file))).toEqual({ file, line: 1, column: 1 });
  });
});

test('sourceLine reads a line whatever the line ends are', () => {
  const folder = project({ 'a.js': `\ufeffone\r\n  two\rthree\n${'x'.repeat(500)}` });
  const lines = [1, 2, 3, 4, 5].map((line) => sourceLine(join(folder, 'a.js'), line));
  expect(lines).toEqual(['one', 'two', 'three', 'x'.repeat(200), undefined]);
  expect(sourceLine(folder, 1)).toBeUndefined();
});
