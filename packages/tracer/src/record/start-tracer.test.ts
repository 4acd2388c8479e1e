import { startTracer, type Trace } from '@throughline/debug';
import { node, project, runScript, start } from '#testing/program';
import { linesOf } from '#testing/trace';

/** Line 1 of each script. `serve` runs the client, and then prints the traces and what the client returned. */
const PRELUDE =
  `const express = require('express'), http = require('http'), fs = require('fs'), { setTimeout: sleep } = require('timers/promises');
  const { run, bind, detach, background, key } = require('throughline'), { startTracer } = require('throughline/debug');
  const traces = [], onTrace = (trace) => traces.push(trace), app = express().use(require('throughline/express').requestContext());
  const barrier = (count) => { let open; const all = new Promise((r) => (open = r)); return () => (--count || open(), all); };
  const until = async (test) => { while (!test()) await sleep(2); };
  function serve(client) {
    const server = app.listen(0, '127.0.0.1', async () => {
      const get = (path, options) => fetch('http://127.0.0.1:' + server.address().port + path, options).then(async (r) => ({ status: r.status, headers: [...r.headers.keys()], body: await r.text() }));
      const result = await client(get);
      server.close(); server.closeAllConnections();
      process.on('exit', () => fs.writeSync(1, JSON.stringify({ traces, result })));
    });
  }`.replaceAll('\n', ' ');

async function scenario(source: string): Promise<{ traces: Trace[]; result: any; stderr: string }> {
  const { stdout, stderr, status } = await runScript(PRELUDE + source);
  if (status !== 0) throw new Error(stderr);
  return { ...JSON.parse(stdout), stderr };
}

test('prints the tree of a route with a body parser and outbound calls in few lines', async () => {
  const { stderr, result } = await scenario(`
    startTracer({ when: (context) => context.method === 'POST' });
    async function loadStock() { return fs.promises.readFile(__filename); }
    app.get('/rates', (req, res) => res.json({}));
    app.post('/orders/:id', express.json(), async (req, res) => {
      setInterval(() => {}, 5000).unref();
      await loadStock();
      await (await fetch('http://' + req.headers.host + '/rates')).json();
      require('zlib').gzip('text', () => res.json({}));
    });
    serve((get) => get('/orders/7', { method: 'POST', body: '{}', headers: { 'content-type': 'application/json', 'x-request-id': '7f3a' } }));`);
  expect(stderr).toMatch(
    /^POST \/orders\/:id {2}200 {2}request 7f3a {2}[\d.]+ ms: [\d.]+ running, [\d.]+ waiting\n/,
  );
  expect(stderr).toMatch(/fs\.promises\.readFile +main\.cjs:3 .* \* poll, thread pool/);
  expect(stderr).toMatch(/await loadStock +main\.cjs:7 .* \* microtask/);
  expect(stderr).toMatch(/await fetch +main\.cjs:8 .* \* microtask, OS/);
  expect(stderr).toMatch(/zlib\.gzip +main\.cjs:9 .* thread pool/);
  expect(stderr).toMatch(/setInterval 5 s +main\.cjs:6 +[\d.]+ +- +- +- +outlives the request/);
  expect(stderr.trim().split('\n').length).toBeLessThanOrEqual(15);
  expect(result.body).toBe('{}');
});

test('chooses by route name or by token, and by no header without one', async () => {
  const { traces, result } = await scenario(`
    startTracer({ when: ({ name }) => name === 'GET /orders/:id', onTrace });
    startTracer({ token: 'open-sesame', onTrace });
    app.get(['/other'], (req, res) => res.end()).get('/orders/:id', (req, res) => res.end());
    const ask = (id, sent) => ({ headers: { 'x-request-id': id, 'x-throughline-trace': sent } });
    serve(async (get) => {
      for (const wrong of ['', 'undefined', 'open', 'open-sesame!']) await get('/other', ask('wrong', wrong));
      await get('/orders/1', ask('route', ''));
      return [await get('/other', ask('token', 'open-sesame')), await get('/other')];
    });`);
  expect(traces.map(({ id }) => id)).toEqual(['route', 'token']);
  expect(result[0]).toEqual(result[1]);
});

test('holds no header, body, query value or key', async () => {
  const { traces } = await scenario(`
    startTracer({ token: 'secret-token', onTrace });
    app.post('/', express.text(), (req, res) => { key('card').set('secret-key'); setImmediate(() => res.end(req.body), 'secret-argument'); });
    serve((get) => get('/?q=secret-query', { method: 'POST', body: 'secret-body', headers: { cookie: 'secret-cookie', 'x-throughline-trace': 'secret-token' } }));`);
  expect(linesOf(traces[0]!)).toContain(3);
  expect(JSON.stringify(traces)).not.toContain('secret');
});

test('shows the keys that it is asked for, and no others', async () => {
  const { stderr } = await scenario(`
    const tenant = key('tenant'); startTracer({ when: () => true, keys: [tenant, 'cart', 'unset'] });
    app.get('/', (req, res) => { tenant.set('ac\\nme'); key('cart').set({ items: 2 }); key('card').set('secret'); res.end(); });
    serve((get) => get('/'));`);
  expect(stderr).toMatch(/^GET \/ {2}200 {2}request \S+ {2}tenant=ac\\nme {2}cart={"items":2} {2}[\d.]+ ms/);
});

test('says what a row waits for from the active client span', async () => {
  const { stderr } = await scenario(`
    const { trace, SpanKind } = require('@opentelemetry/api'); new (require('@opentelemetry/sdk-trace-node').NodeTracerProvider)().register();
    const attributes = { 'db.system.name': 'mysql', 'db.query.text': "SELECT * FROM users WHERE name = 'secret'" };
    const query = () => trace.getTracer('db').startActiveSpan('query', { kind: SpanKind.CLIENT, attributes }, () => sleep(1));
    startTracer({ when: () => true });
    app.get('/', async (req, res) => { await query(); res.end(); });
    serve((get) => get('/'));`);
  expect(stderr).toMatch(/main\.cjs:6 .* \* .* SELECT \* FROM users WHERE name = \?\n/);
});

test('stop() leaves no channel subscribed and no client wrapped', async () => {
  const { stdout } = await runScript(`
    const { Client } = require(${JSON.stringify(require.resolve('pg'))}), { query } = Client.prototype;
    const state = () => console.log(Client.prototype.query !== query, require('diagnostics_channel').hasSubscribers('undici:request:create'));
    const tracer = require('throughline/debug').startTracer({ when: () => true, onTrace() {} });
    state(); require('throughline').run(state); tracer.stop(); state();`);
  expect(stdout).toBe('false false\ntrue true\nfalse false\n');
});

test('has hooks on only while a chosen request is in flight', async () => {
  const { stdout } = await runScript(`
    const hooks = require('async_hooks'), { createHook } = hooks; let on = 0;
    hooks.createHook = (callbacks) => { const hook = createHook(callbacks); return !callbacks.before ? hook : { enable: () => (on++, hook.enable()), disable: () => (on--, hook.disable()) }; };
    const { run } = require('throughline');
    require('throughline/debug').startTracer({ when: ({ name }) => name === 'chosen', onTrace: () => console.log('after', on) });
    run({ name: 'other' }, () => console.log('other', on));
    run({ name: 'chosen' }, () => console.log('chosen', on));`);
  expect(stdout).toBe('other 0\nchosen 1\nafter 0\n');
});

test('keeps overlapping requests with one id apart, through a shared queue and a keep-alive agent', async () => {
  const { traces } = await scenario(`
    startTracer({ when: ({ path }) => path !== '/up', onTrace });
    const agent = new http.Agent({ keepAlive: true, maxSockets: 1 }), queue = [], all = barrier(20);
    const up = (req) => 'http://' + req.headers.host + '/up';
    app.get('/up', (req, res) => res.end()).use((req, res, next) => { if (queue.push(next) === 20) for (const go of queue) go(); });
    app.get('/a', async (req, res) => { await all(); http.get(up(req), { agent }, (r) => r.resume().on('end', () => setTimeout(() => res.end(), 1))); });
    app.get('/b', async (req, res) => { await all(); http.get(up(req), { agent }, (r) => r.resume().on('end', () => setImmediate(() => res.end()))); });
    serve((get) => Promise.all(Array.from({ length: 20 }, (_, n) => get(n % 2 ? '/a' : '/b', { headers: { 'x-request-id': 'same' } }))).then(() => agent.destroy()));`);
  expect(traces).toHaveLength(20);
  for (const { name, resources } of traces) {
    const [own, other, last] = name === 'GET /a' ? [6, 7, 'setTimeout'] : [7, 6, 'setImmediate'];
    expect(resources.filter(({ line }) => line === other)).toEqual([]);
    expect(resources.filter((resource) => resource.line === own && resource.name === last)).toHaveLength(1);
    expect(resources.map(({ type }) => type)).not.toContain('ThroughlineSnapshot');
  }
});

test("gives a bound callback's time to its own request, and detached or background work to none", async () => {
  const { traces } = await scenario(`
    startTracer({ when: ({ name }) => name !== 'mail', onTrace }); let resume;
    run({ name: 'waits' }, () => new Promise((done) => (resume = bind(() => { for (const end = Date.now() + 80; Date.now() < end; ); setImmediate(done); }))));
    detach(() => setTimeout(() => resume(), 1));
    run({ name: 'leaves' }, () => {
      detach(() => setTimeout(() => {}, 1));
      background('mail', () => sleep(1));
      run(() => setImmediate(() => {}));
    });
    serve(() => until(() => traces.length === 2));`);
  const [leaves, waits] = ['leaves', 'waits'].map((wanted) => traces.find(({ name }) => name === wanted)!);
  expect(leaves!.resources.filter(({ type }) => type !== 'PROMISE').map(({ line }) => line)).toEqual([8]);
  expect(waits!.runs.at(-1)).toMatchObject({ phase: 'timers' });
  expect(waits!.runs.at(-1)!.after - waits!.runs.at(-1)!.before).toBeGreaterThan(70);
  expect(waits!.resources.find(({ type }) => type === 'Immediate')).toMatchObject({ parent: null, line: 3 });
});

test('bounds resources, traces at once and age, and counts what it left out', async () => {
  const { traces } = await scenario(`
    startTracer({ when: () => true, onTrace, maxResources: 10, maxTraces: 2, maxAge: 30 });
    for (const name of ['big', 'endless', 'third']) run({ name }, () => { if (name === 'big') for (let n = 0; n < 25; n++) Promise.resolve(); else return new Promise(() => {}); });
    serve(() => until(() => traces.length === 2));`);
  expect(traces.find(({ name }) => name === 'big')).toMatchObject({ dropped: 15, resources: { length: 10 } });
  expect(traces.find(({ name }) => name === 'endless')).toMatchObject({
    outcome: 'unfinished',
    status: null,
  });
  expect(traces[0]!.skipped + traces[1]!.skipped).toBe(1);
});

test('traces a million promises in a small heap, and a chain 100,000 deep', async () => {
  const source = `
    require('throughline/debug').startTracer({ when: () => true, maxResources: Number(process.argv[2]) || undefined });
    require('throughline').run(async () => {
      if (process.argv[2]) await new Promise((done) => (function step(n) { n ? process.nextTick(step, n - 1) : done(); })(100000));
      else for (let n = 0; n < 500000; n++) await n;
    });`;
  const cwd = project({ 'main.cjs': source });
  const wide = await node(['--max-old-space-size=64', 'main.cjs'], { cwd });
  expect(wide.stderr).toMatch(/99\d{4} resources and runs dropped/);
  expect((await node(['main.cjs', '200000'], { cwd })).stderr).toMatch(/process\.nextTick ×100000 /);
});

test.each([
  ['when', `{ when() { throw new Error('boom'); } }`],
  ['when', `{ async when() { throw new Error('boom'); } }`],
  ['onTrace', `{ when: () => true, onTrace() { throw new Error('boom'); } }`],
  ['onTrace', `{ when: () => true, async onTrace() { throw new Error('boom'); } }`],
])('a failing %s is reported once, and requests are served', async (option, options) => {
  const { result, stderr } = await scenario(`
    startTracer(${options}); app.get('/', (req, res) => res.end());
    serve(async (get) => [(await get('/')).status, (await get('/')).status]);`);
  expect(result).toEqual([200, 200]);
  expect(stderr.match(new RegExp(`"${option}" failed`, 'g'))).toHaveLength(1);
});

test('a fault inside a hook stops the tracer and not the app', async () => {
  const { result, stderr, traces } = await scenario(`
    startTracer({ when: () => true, onTrace });
    app.get('/', (req, res) => { const { captureStackTrace } = Error; Error.captureStackTrace = null; setImmediate(() => res.end()); Error.captureStackTrace = captureStackTrace; });
    serve(async (get) => [(await get('/')).status, (await get('/')).status]);`);
  expect(result).toEqual([200, 200]);
  expect(stderr.match(/The tracer failed, and has stopped/g)).toHaveLength(1);
  expect(traces).toEqual([]);
});

test("the application's own stack overflow stays its own", async () => {
  const { result, traces } = await scenario(`
    startTracer({ when: () => true, onTrace, maxResources: 100000 });
    app.get('/', (req, res) => { try { (function dive() { Promise.resolve(); dive(); })(); } catch (error) { res.end(error.name); } });
    serve(async (get) => { const answer = await get('/'); await until(() => traces.length); traces[0].resources = []; return answer; });`);
  expect(result.body).toBe('RangeError');
  expect(traces).toHaveLength(1);
});

test('goes on serving with stderr closed', async () => {
  const source = `${PRELUDE}
    startTracer({ when: () => true }); app.get('/', (req, res) => res.end());
    serve(async (get) => [(await get('/')).status, (await get('/')).status, (await get('/')).status]);`;
  const { child, exit } = start(process.execPath, ['main.cjs'], { cwd: project({ 'main.cjs': source }) });
  child.stderr.destroy();
  const { status, stdout } = await exit;
  expect([status, JSON.parse(stdout).result]).toEqual([0, [200, 200, 200]]);
});

test('stop() and process.exit() hand over what is in flight', async () => {
  const { stdout } = await runScript(`
    const trace = () => require('throughline/debug').startTracer({ when: () => true, onTrace: ({ name, outcome }) => console.log(name, outcome) });
    const hang = (name) => require('throughline').run({ name }, () => new Promise(() => {}));
    const tracer = trace(); hang('first'); tracer.stop(); tracer.stop(); hang('untraced');
    trace(); hang('second'); process.exit();`);
  expect(stdout).toBe('first unfinished\nsecond unfinished\n');
});

test.each([
  [{ when: true }, /"when" must be a function/],
  [{ token: '' }, /"token" must be a string that is not empty/],
  [{ keys: 'tenant' }, /"keys" must be an array of keys or their names/],
  [{ maxTraces: 0 }, /"maxTraces" must be a whole number/],
  [{ ontrace: () => {} }, /no option 'ontrace'/],
])('refuses %j', (options, message) => {
  expect(() => startTracer(options as never)).toThrow(message);
});
