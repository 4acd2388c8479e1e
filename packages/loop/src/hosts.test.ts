import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { cli, node, project, runScript } from '#testing/program';
import { lineOf, PRELUDE, sceneSource } from './fixtures/scene';

const source = sceneSource(`run({ id: 'culprit' }, () => spin(150));`);

function expectNamed(stdout: string, file: string) {
  const line = lineOf(source, 'spin');
  expect(JSON.parse(stdout)).toContainEqual(expect.objectContaining({ requestId: 'culprit', file, line }));
}

test.each(['cjs', 'esm'] as const)('works in a minified %s bundle, source-mapped', async (format) => {
  const imports = source.replace(
    /const (\{.*\}) = require\((.*)\);/g,
    (_, names, from) => `import ${names.replace(/:/g, ' as')} from ${from};`,
  );
  const cwd = project({ 'main.js': imports });
  const outfile = `out/main.${format === 'esm' ? 'mjs' : 'cjs'}`;
  const options = { bundle: true, minify: true, keepNames: true, sourcemap: true, platform: 'node' } as const;
  buildSync({ ...options, absWorkingDir: cwd, entryPoints: ['main.js'], format, outfile });
  const { stdout } = await node([outfile], { cwd });
  expectNamed(stdout, join(cwd, 'main.js'));
});

test('works in a cluster worker', async () => {
  const cwd = project({
    'primary.cjs': `const cluster = require('node:cluster'); cluster.setupPrimary({ exec: 'main.cjs' }); cluster.fork();`,
    'main.cjs': `${source} process.channel.unref();`,
  });
  expectNamed((await node(['primary.cjs'], { cwd })).stdout, join(cwd, 'main.cjs'));
});

test('works beside --inspect', async () => {
  const cwd = project({ 'main.cjs': source });
  const { stdout, stderr } = await node(['--inspect=127.0.0.1:0', 'main.cjs'], { cwd });
  expectNamed(stdout, join(cwd, 'main.cjs'));
  expect(stderr).not.toMatch(/attached|disconnect/i);
});

test('opens no port, and loads no preload into its worker', async () => {
  const preload = (name: string) => `require('node:fs').writeSync(2, '${name} ');`;
  const cwd = project({
    'main.cjs': `${source} process.on('exit', () => console.error(require('node:inspector').url()));`,
    'env.cjs': preload('env'),
    'flag.cjs': preload('flag'),
  });
  const env = { NODE_OPTIONS: '--require ./env.cjs' };
  const { stdout, stderr } = await node(['--require', './flag.cjs', 'main.cjs'], { cwd, env });
  expectNamed(stdout, join(cwd, 'main.cjs'));
  expect(stderr.match(/env |flag |undefined$/gm)).toEqual(['env ', 'flag ', 'undefined']);
});

test.each(['check', 'trace'])('works under `throughline %s`', async (tool) => {
  const cwd = project({ 'main.cjs': source });
  const { stdout } = await node([cli, tool, '--', process.execPath, 'main.cjs'], { cwd });
  expectNamed(stdout.split('\n')[0]!, join(cwd, 'main.cjs'));
});

describe('falls back to durations alone', () => {
  const degraded = `${PRELUDE}
    watchLoop().stop();
    watchLoop({ onBlock: (block) => block.duration > 150 && console.log(block.requestId, block.line) });
    setTimeout(() => { run(() => spin(250)); setTimeout(() => {}, 100); }, 20);`;

  test('in a worker thread', async () => {
    const { stdout, stderr } = await runScript(
      `new (require('node:worker_threads').Worker)(${JSON.stringify(degraded)}, { eval: true });`,
    );
    expect(stdout).toContain('undefined undefined\n');
    expect(stderr.match(/durations alone.* in a worker thread/g)).toHaveLength(1);
  });

  test('in the parent process of `node --test`', async () => {
    const cwd = project({
      'preload.cjs': `${PRELUDE} watchLoop({ onBlock() {} }); spin(600);`,
      'a.test.cjs': '',
    });
    const { status, signal } = await node(['--require', './preload.cjs', '--test', 'a.test.cjs'], { cwd });
    expect([status, signal]).toEqual([0, null]);
  });

  test('under the permission model', async () => {
    const flag = process.allowedNodeEnvironmentFlags.has('--permission')
      ? '--permission'
      : '--experimental-permission';
    const { stdout, stderr } = await runScript(degraded, [flag, '--allow-fs-read=*']);
    expect(stdout).toContain('undefined undefined\n');
    expect(stderr.match(/durations alone.* permission model/g)).toHaveLength(1);
  });
});
