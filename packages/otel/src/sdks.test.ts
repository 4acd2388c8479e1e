import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '#testing/services';
import { listen } from '#testing/http';
import { node, project, root, runScript } from '#testing/program';

/** A copy of the package, not a link, so that it finds the API that the project has. */
function installCopy(folder: string) {
  const target = join(folder, 'node_modules/throughline');
  rmSync(target);
  mkdirSync(target);
  for (const name of ['dist', 'package.json'])
    cpSync(join(root, name), join(target, name), { recursive: true });
}

const IMPORTS = {
  express: 'express',
  '{ key, run }': 'throughline',
  '{ requestContext }': 'throughline/express',

  '{ span }': 'throughline/otel',
  fixture: './shop.cjs',
};

async function shop(major: number, format: string, sdkFirst: boolean, stock: boolean) {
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
  const { stdout, stderr } = await node([`main.${format}`], { cwd: folder });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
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
        expect(await shop(major, format, sdkFirst, stock)).toEqual({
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
          order: { tenant: 'acme', status: 2, events: ['exception'] },
          calls: [call, call],
          measured: [...(stock ? [] : ['/health 1']), '/orders/:id 1', '/stock/:id 2'],
        });
      });
    },
  );
}

test('without @opentelemetry/api, the import says what to install', async () => {
  const folder = project({ 'main.cjs': `require('throughline/otel');` });
  installCopy(folder);
  rmSync(join(folder, '../node_modules'));
  const { status, stderr } = await node(['main.cjs'], { cwd: folder, env: { NODE_PATH: '' } });
  expect(status).toBe(1);
  expect(stderr).toMatch(/needs @opentelemetry\/api.*\nFix: npm install @opentelemetry\/api/);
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

test('importing throughline/express loads no heavy part of Node', async () => {
  const { stdout } = await runScript(`
    require('throughline/express');
    const heavy = /^NativeModule (http|https|crypto|tls)$/;
    console.log(process.moduleLoadList.filter((name) => heavy.test(name)));`);
  expect(stdout).toBe('[]\n');
});

test('neither an exported span nor late work holds the request', async () => {
  const { stdout } = await runScript(
    `const { NodeTracerProvider } = require('@opentelemetry/sdk-trace-node');
    const { background } = require('throughline');
    const { requestContext } = require('throughline/http');
    const http = require('node:http');
    const kept = [];
    new NodeTracerProvider({ spanProcessors: [{ onStart: (span) => kept.push(span), onEnd() {} }] }).register();
    require('throughline/otel').bridge();

    const lateWork = () => (setInterval(Date, 1e6), background('wait', () => new Promise((done) => kept.push(done))));
    const middleware = requestContext();
    let request;
    const server = http.createServer((req, res) => {
      request = new WeakRef(req);
      middleware(req, res, () => (lateWork(), res.end()));
    });
    server.listen(0, '127.0.0.1', () => http.get({ host: '127.0.0.1', port: server.address().port, agent: false }));
    let tries = 0;
    setInterval(() => {
      gc();
      const held = request === undefined || request.deref() !== undefined;
      if (held && ++tries < 300) return;
      console.log(held ? 'held' : 'collected');
      process.exit();
    }, 100);`,
    ['--expose-gc'],
  );
  expect(stdout).toBe('collected\n');
});
