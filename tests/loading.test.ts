import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { node, project, root, runScript } from '#testing/program';

const SUBPATHS = ['', '/http', '/express', '/fastify', '/logger', '/otel', '/loop', '/debug'];

test('importing does nothing to the process', async () => {
  const { stdout, stderr } = await runScript(`
    const { executionAsyncId } = require('node:async_hooks');
    const http = require('node:http');
    const state = () => [process.emit, console.log, fetch, Error.prepareStackTrace, Error.stackTraceLimit, http.request,
      ...Object.values(http.ClientRequest.prototype), String(process.eventNames()), String(process.getActiveResourcesInfo())];
    const before = state();
    for (const subpath of ${JSON.stringify(SUBPATHS)}) require('throughline' + subpath);
    const changed = state().filter((value, index) => value !== before[index]).map(String);
    // A promise has an async id only while some hook is on.
    Promise.resolve().then(() => console.log(JSON.stringify([changed, executionAsyncId()])));`);
  expect([stdout, stderr]).toEqual(['[[],0]\n', '']);
});

test('throughline/express loads nothing of the other tools', async () => {
  const { stdout } = await runScript(`
    require('throughline/express');
    console.log(Object.keys(require.cache).slice(1).map((file) => file.split(/[\\\\/]/).at(-2)).sort().join());`);
  expect(new Set(stdout.trim().split(','))).toEqual(new Set(['core', 'express', 'http']));
});

const serverWith = (imports: string) => `
  ${imports}
  const tenant = key('tenant', { log: true });
  const [first, second] = [requestContext(), otherContext({ setKeys: () => tenant.set('acme') })];
  const server = createServer((req, res) => first(req, res, () => second(req, res, () => res.end(JSON.stringify(logFields())))));
  server.listen(0, '127.0.0.1', async () => {
    const response = await fetch('http://127.0.0.1:' + server.address().port, { headers: { connection: 'close' } });
    const { request_id, tenant } = await response.json();
    console.log(request_id === response.headers.get('x-request-id'), tenant);
    server.close();
  });`;

test('two copies in one process make one context of a request', async () => {
  const cwd = project({
    'main.cjs': serverWith(`
      const { createServer } = require('node:http');
      const { key } = require('throughline');
      const { requestContext } = require('throughline/http');
      const { requestContext: otherContext } = require('./copy/http');
      const { logFields } = require('./copy/logger');`),
  });
  cpSync(join(root, 'dist'), join(cwd, 'copy'), { recursive: true });
  expect(await node(['main.cjs'], { cwd })).toMatchObject({ stdout: 'true acme\n', stderr: '' });
});

test.each(['first', 'second'])('a release with another slot, loaded %s, is reported once', async (order) => {
  const [ours, other] = ["require('throughline')", "require('./copy/core')"];
  const cwd = project({
    'main.cjs': `${order === 'first' ? `${other}; ${ours}` : `${ours}; ${other}`}; ${ours}.run(() => {});`,
  });
  cpSync(join(root, 'dist/core'), join(cwd, 'copy/core'), { recursive: true });
  // The other release has no such check, as the first one had none.
  const file = join(cwd, 'copy/core/internal.js');
  const source = readFileSync(file, 'utf8');
  writeFileSync(
    file,
    source.replace(/VERSION = \d+/, 'VERSION = 0').replaceAll('reportIncompatibleCopies();', ''),
  );
  expect((await node(['main.cjs'], { cwd })).stderr).toMatch(
    /^throughline: .*two releases.*npm ls throughline.*\n$/,
  );
});

test.each(['cjs', 'esm'] as const)('it works in a minified %s bundle', async (format) => {
  const cwd = project({
    'main.js': serverWith(`
      import { createServer } from 'node:http';
      import { key } from 'throughline';
      import { requestContext, requestContext as otherContext } from 'throughline/http';
      import { logFields } from 'throughline/logger';`),
  });
  const outfile = join(cwd, format === 'esm' ? 'bundle.mjs' : 'bundle.cjs');
  buildSync({
    entryPoints: [join(cwd, 'main.js')],
    outfile,
    format,
    bundle: true,
    minify: true,
    platform: 'node',
  });
  expect(await node([outfile])).toMatchObject({ stdout: 'true acme\n', stderr: '' });
});
