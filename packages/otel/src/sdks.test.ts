import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '#testing/services';
import { listen } from '#testing/http';
import { installCopy, installWithNameMoved } from '#testing/installed-copy';
import { node, project, root, runScript } from '#testing/program';

const IMPORTS = {
  express: 'express',
  '{ key, run }': 'throughline',
  '{ requestContext }': 'throughline/express',

  '{ span }': 'throughline/otel',
  fixture: './shop.cjs',
};

function shopProject(major: number, format: string, sdkFirst: boolean, stock: boolean) {
  const load = ([names, from]: string[]) =>
    format === 'mjs' ? `import ${names} from '${from}';` : `const ${names} = require('${from}');`;
  const sdk = load(['sdk', './sdk.cjs']);
  const ours = [...Object.entries(IMPORTS).map(load), load(['started', './start.cjs'])];
  const folder = project({
    'shop.cjs': readFileSync(join(__dirname, 'fixtures/shop.cjs'), 'utf8'),
    'sdk.cjs': `module.exports = require('./shop.cjs').startSdk(${major}, ${stock});`,
    'start.cjs': `require('throughline/otel').bridge(); require('throughline/http').propagate({ to: '127.0.0.1' });`,
    [`main.${format}`]: [
      ...(sdkFirst ? [sdk, ...ours] : [...ours, sdk]),
      'fixture.shop(sdk, { express, key, requestContext, run, span });',
    ].join('\n'),
  });
  if (major === 3) {
    installCopy(folder);
    symlinkSync(
      join(root, 'testing/sdk3/node_modules/@opentelemetry'),
      join(folder, 'node_modules/@opentelemetry'),
      'junction',
    );
  }
  return folder;
}

const CALL = 'GET /orders/:id > reserve > GET';
const [nodeMajor, nodeMinor] = process.versions.node.split('.').map(Number) as [number, number];
const runsSdk3 = nodeMajor > 22 || (nodeMajor === 22 && nodeMinor >= 15);

for (const major of [2, 3]) {
  (major === 2 || runsSdk3 ? describe : describe.skip)(
    `SDK ${major}${major === 3 ? ' (Node 22.15 and later)' : ''}`,
    () => {
      test.each([
        ['cjs', true, false],
        ['mjs', false, false],
        ['mjs', true, true],
        ['cjs', false, true],
      ])('%s, SDK first: %s, beside the stock instrumentations: %s', async (format, sdkFirst, stock) => {
        const health = stock ? [] : ['GET /health'];
        const call = { traceparents: 1, baggage: ['tenant=acme,theme=dark'] };
        const cwd = shopProject(major, format, sdkFirst, stock);
        const { stdout, stderr } = await node([`main.${format}`], { cwd });
        expect(stderr).toBe('');
        expect(JSON.parse(stdout)).toEqual({
          sdk: expect.stringMatching(`^${major}\\.`),
          maker: stock ? '@opentelemetry/instrumentation-http' : 'throughline',
          paths: [
            ...health,
            'GET /orders/:id',
            'GET /orders/:id > reserve',
            CALL,
            CALL,
            `${CALL} > GET /stock/:id`,
            `${CALL} > GET /stock/:id`,
            'start',
          ],
          order: { tenant: 'acme', query: 'code=REDACTED', status: 2, events: ['exception'] },
          calls: [call, call],
          measured: [...(stock ? [] : ['/health 1']), '/orders/:id 1', '/stock/:id 2'],
        });
      });
    },
  );
}

test.each([
  ['RPC_METADATA', /^throughline: .*RPC_METADATA.* histogram has no route.*\n$/],
  ['SUPPRESS_TRACING', /^$/],
  ['opentelemetry.js.api.1', /^throughline: .*global registry.* dead collector is not reported.*\n$/],
])("with OpenTelemetry's %s moved, requests still have their spans", async (name, notice) => {
  const cwd = shopProject(2, 'cjs', true, true);
  installWithNameMoved(cwd, 'dist/otel/index.js', name);
  const { stdout, stderr } = await node(['main.cjs'], { cwd });
  const { paths, order } = JSON.parse(stdout);
  expect(paths).toContain(`${CALL} > GET /stock/:id`);
  expect(order).toMatchObject({ tenant: 'acme', query: 'code=REDACTED' });
  expect(stderr).toMatch(notice);
});

test('without @opentelemetry/api, the import says what to install', async () => {
  const folder = project({ 'main.cjs': `require('throughline/otel');` });
  installCopy(folder);
  rmSync(join(folder, '../node_modules'));
  const { status, stderr } = await node(['main.cjs'], { cwd: folder, env: { NODE_PATH: '' } });
  expect(status).toBe(1);
  expect(stderr).toMatch(/needs @opentelemetry\/api.*\nFix: npm install @opentelemetry\/sdk-node/);
});

test.each([
  ['dead', async () => `http://127.0.0.1:${await freePort()}`],
  ['silent', () => listen(() => {})],
])('a %s collector is reported once, and does not reach the application', async (_, collector) => {
  const { status, stdout, stderr } = await runScript(`
    const { OTLPTraceExporter } = require('@opentelemetry/exporter-trace-otlp-http');
    const { NodeTracerProvider, SimpleSpanProcessor } = require('@opentelemetry/sdk-trace-node');
    const exporter = new OTLPTraceExporter({ url: '${await collector()}/v1/traces', timeoutMillis: 200 });
    new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
    require('throughline/otel').bridge();
    require('throughline/http').propagate({ to: '127.0.0.1' });
    for (const job of [1, 2, 3]) require('throughline').run(() => console.log(job));`);
  expect([status, stdout]).toEqual([0, '1\n2\n3\n']);
  expect(stderr.match(/^throughline: .*/gm)).toEqual([
    expect.stringContaining('the collector is down or slow'),
  ]);
});

test("the application's own diag logger stays in place", async () => {
  const { stdout, stderr } = await runScript(`
    const { diag } = require('@opentelemetry/api');
    diag.setLogger({ error: console.log });
    new (require('@opentelemetry/sdk-trace-node').NodeTracerProvider)().register();
    require('throughline/otel').bridge();
    require('throughline').run(() => diag.error('mine'));`);
  expect([stdout, stderr]).toEqual(['mine\n', '']);
});

test('stop() takes our diag logger away again', async () => {
  const { stderr } = await runScript(`
    new (require('@opentelemetry/sdk-trace-node').NodeTracerProvider)().register();
    const running = require('throughline/otel').bridge();
    require('throughline').run(() => running.stop());
    require('@opentelemetry/api').diag.error('nobody listens');`);
  expect(stderr).toBe('');
});

test('importing throughline/express loads no heavy part of Node', async () => {
  const { stdout } = await runScript(`
    require('throughline/express');
    const heavy = /^NativeModule (http|https|crypto|tls)$/;
    console.log(process.moduleLoadList.filter((name) => heavy.test(name)));`);
  expect(stdout).toBe('[]\n');
});

test.each(['own', 'adopted'])('neither an %s span nor late work holds the request', async (maker) => {
  const cwd = project({ 'main.cjs': readFileSync(join(__dirname, 'fixtures/late-work.cjs'), 'utf8') });
  expect((await node(['--expose-gc', 'main.cjs', maker], { cwd })).stdout).toBe('collected\n');
});
