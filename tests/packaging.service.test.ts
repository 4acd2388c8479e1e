// The package as users get it: from a fresh clone of the last commit, into an empty project outside the checkout.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, start } from '#testing/program';
import { packageNames } from '../scripts/workspace';

jest.setTimeout(600_000);

const scratch = mkdtempSync(join(tmpdir(), 'throughline-packaging-'));
const clone = join(scratch, 'clone');
const tool = (name: string) => join(root, 'node_modules/.bin', name);

async function sh(cwd: string, command: string, ...args: string[]) {
  const { status, stdout, stderr } = await start(command, args, { cwd, timeout: 500_000 }).exit;
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} exited ${status}:\n${stdout}\n${stderr}`);
  return stdout;
}

function emptyProject(name: string, files: Record<string, string>) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  for (const [file, text] of Object.entries({ 'package.json': '{}', ...files }))
    writeFileSync(join(folder, file), text);
  return folder;
}

const tarballsIn = (folder: string) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.tgz'))
    .map((file) => join(folder, file));

const TYPED_USE = `
  import { bind, key, run } from 'throughline';
  import { startTracer } from 'throughline/debug';
  import { withContext } from 'throughline/http';
  import { logFields } from 'throughline/logger';
  import { watchLoop } from 'throughline/loop';
  const count = key<number>('count');
  const read: number | undefined = count.get();
  const sure: Promise<number> = run({ id: 'a' }, async () => count.require());
  const bound: (text: string) => number = bind((text: string) => text.length);
  // @ts-expect-error a key takes its own type alone
  count.set('one');
  export const used = [read, sure, bound, startTracer, withContext, logFields, watchLoop];`;

const USER_FILES = {
  'both.mjs': `
    import { createRequire } from 'node:module';
    import { key, run } from 'throughline';
    const require = createRequire(import.meta.url);
    for (const name of ['http', 'express', 'fastify', 'next', 'logger', 'otel', 'loop', 'debug']) {
      const imported = await import('throughline/' + name);
      const names = Object.keys(require('throughline/' + name));
      if (names.length === 0 || names.some((each) => !(each in imported))) throw new Error(name);
    }
    run({ id: 'one' }, () => {
      key('user').set('ada');
      console.log(require('throughline').current().id, require('throughline').key('user').get());
    });`,
  'unchanged.cjs': `
    const server = require('node:http').createServer((req, res) => res.end()).listen(0, '127.0.0.1', async () => {
      const { headers } = await fetch('http://127.0.0.1:' + server.address().port, { headers: { 'x-request-id': 'r1' } });
      console.log(headers.get('x-request-id'));
      server.close();
    });`,
  'use.mts': TYPED_USE,
  'use.cts': TYPED_USE,
};

beforeAll(async () => {
  await sh(scratch, 'git', 'clone', '--quiet', root, clone);
  await sh(clone, 'npm', 'pack');
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('npm pack gives one tarball, which publint and attw accept', async () => {
  const [tarball, ...others] = tarballsIn(clone);
  expect([tarball, others]).toEqual([expect.stringMatching(/throughline-[\d.]+\.tgz$/), []]);
  await sh(root, tool('publint'), '--strict', tarball!);
  await sh(root, tool('attw'), tarball!);
});

test("the tarball has the examples' source, and no test, installed package or build output of theirs", async () => {
  const paths = (await sh(clone, 'tar', 'tzf', ...tarballsIn(clone))).split('\n');
  expect(paths).toContain('package/examples/leaks/shared/faulty.js');
  expect(paths.filter((path) => /\.test\.|\/(?:fixtures|node_modules|\.next)\//.test(path))).toEqual([]);
});

test.each([
  ['the tarball', () => tarballsIn(clone)],
  ['git', () => ['--allow-git=root', `git+file://${clone}`]],
])('installed from %s, it has one store, types and a command', async (name, source) => {
  const app = emptyProject(`from ${name}`, USER_FILES);
  await sh(app, 'npm', 'install', '@types/node@22', '@opentelemetry/api', ...source());
  expect(await sh(app, 'node', 'both.mjs')).toBe('one ada\n');
  for (const flag of ['--require', '--import'])
    expect(await sh(app, 'node', flag, 'throughline/register', 'unchanged.cjs')).toBe('r1\n');
  await sh(
    app,
    tool('tsc'),
    '--noEmit',
    '--strict',
    '--module',
    'node20',
    '--types',
    'node',
    'use.mts',
    'use.cts',
  );
  expect(await sh(app, 'npx', '--no', '--', 'throughline', '--help')).toMatch(
    /throughline trace[^]*throughline check|throughline check[^]*throughline trace/,
  );
});

test('each package packs on its own, and shares the store with a second copy', async () => {
  const app = emptyProject('packages', {
    'main.cjs': `
      const [first, second] = [require('throughline'), require('@throughline/core')];
      second.run({ id: 'one' }, () => {
        first.key('user', { log: true }).set('ada');
        console.log(first.run !== second.run, JSON.stringify(require('@throughline/logger').logFields()));
      });`,
  });
  await sh(clone, 'npm', 'run', 'pnpm', '--', '--filter', './packages/*', 'pack', '--pack-destination', app);
  const tarballs = tarballsIn(app);
  expect(tarballs).toHaveLength(packageNames().length);
  for (const tarball of tarballs) await sh(root, tool('publint'), '--strict', tarball);
  await sh(app, 'npm', 'install', ...tarballs, ...tarballsIn(clone));
  expect(await sh(app, 'node', 'main.cjs')).toBe('true {"request_id":"one","user":"ada"}\n');
});
