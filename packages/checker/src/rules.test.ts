import { check } from '#testing/check';
import { project } from '#testing/program';

// Each case is a module that gives a route. A line that must be named ends with `// => RULE`; no other line may be.
// All run in one process, since most of a run's cost is its start.
const CASES: Record<string, string> = {
  'a read after an await, in a helper': `
    const waiting = [], helper = async () => { await null; read(); };
    route = async (req, res) => {
      waiting.push(async () => { // => crossed
        try { await Promise.reject(); } catch { await helper(); }
        res.end();
      });
      await all();
      waiting.splice(0).forEach((callback) => callback());
    };`,
  'a read in a later callback is put down to the one that crossed': `
    const waiting = [];
    route = async (req, res) => {
      waiting.push(function () { // => crossed
        setTimeout(() => { read(); res.end(); });
      });
      await all();
      waiting.splice(0).forEach((callback) => callback());
    };`,
  'a callback that uses nothing of its request': `
    const waiting = [];
    route = async (req, res) => {
      waiting.push(() => read()); // => crossed
      await all();
      waiting.splice(0).forEach((callback) => callback());
      res.end();
    };`,
  'a listener that every request fires, its own among them': `
    const bus = new (require('node:events'))(), done = barrier();
    route = async (req, res) => {
      const listener = () => read(req); // => crossed
      bus.on('news', listener);
      await all();
      bus.emit('news');
      await done();
      bus.off('news', listener);
      res.end();
    };`,
  'a method that a timer from start-up calls': `
    const jobs = [];
    setInterval(() => jobs.shift()?.run(), 2).unref();
    route = (req, res) => jobs.push({
      run() { read(); res.end(); }, // => lost
    });`,
  'a crossed callback that reads nothing, and a caller that reads afterwards': `
    const waiting = [];
    route = async (req, res) => {
      const resumed = new Promise((resolve) => waiting.push(async () => { await null; resolve(); }));
      await all();
      waiting.splice(0).forEach((callback) => callback());
      read();
      await resumed;
      read();
      res.end();
    };`,
  'a shared worker that hands its work to a function of the task': `
    const tasks = [], make = (task) => () => read(task);
    const work = (task) => task.resume(make(task));
    route = async (req, res) => {
      tasks.push({ resume: (fn) => fn() }); // => crossed
      await all();
      tasks.splice(0).forEach(work);
      res.end();
    };`,
  'the same, once that function is bound': `
    const tasks = [], make = (task) => () => read(task);
    const work = (task) => task.resume(make(task));
    route = async (req, res) => {
      tasks.push({ resume: bind((fn) => fn()) });
      await all();
      tasks.splice(0).forEach(work);
      res.end();
    };`,
  'a bound callback': `
    const waiting = [];
    route = async (req, res) => {
      waiting.push(bind(() => { read(); res.end(); }));
      await all();
      waiting.splice(0).forEach((callback) => callback());
    };`,
  'a closure that is detached, or put in another scope': `
    const waiting = [];
    route = async (req, res) => {
      const peek = () => read(req);
      await new Promise((resolve) => detach(() => setTimeout(() => resolve([1].map(peek)))));
      await run('inner', async () => { await null; [1].map(peek); });
      waiting.push([req.headers['x-request-id'], peek]);
      await all();
      for (const [id, work] of waiting.splice(0)) detach(() => run(id, () => [1].map(work)));
      res.end();
    };`,
  'a client that the first request built for all': `
    const connect = (url) => ({ call: async () => { await sleep(1); return [url].map(() => read()); } });
    let client;
    route = async (req, res) => { client ??= connect('db'); await all(); await client.call(); res.end(); };`,
  'a timer that sets itself again': `
    let timer;
    function tick() {
      read();
      timer = setTimeout(tick, 5).unref(); // => outlived
    }
    route = (req, res) => { timer ??= setTimeout(tick, 5); res.end(); };`,
  'a loop that sleeps': `
    let started;
    async function poll() {
      for (;;) {
        await sleep(5); // => outlived
        read();
      }
    }
    route = (req, res) => { started ??= poll(); res.end(); };`,
  'a connection whose listener reads the context, though it is closed in the end': `
    const net = require('node:net'), { once } = require('node:events');
    const feed = net.createServer(async (peer) => {
      await answered;
      for (let i = 0; i < 3; i++) { peer.write('x'); await once(socket, 'data'); await sleep(1); }
      socket.destroy();
      done();
    }).listen(0, '127.0.0.1');
    const done = expectWork(1);
    let socket, answered;
    route = (req, res) => {
      answered ??= detach(() => once(res, 'close'));
      socket ??= net.connect(feed.address().port, '127.0.0.1').on('data', () => read()); // => outlived
      res.end();
    };`,
  'a connection that is left open, and one that is told to close': `
    const net = require('node:net');
    const feed = net.createServer({ allowHalfOpen: true }).listen(0, '127.0.0.1');
    let socket;
    route = (req, res) => {
      socket ??= net.connect(feed.address().port, '127.0.0.1'); // => outlived
      net.connect(feed.address().port, '127.0.0.1').end();
      res.end();
    };`,
  'what a request made and something else stopped': `
    const done = expectWork(1);
    let interval, timer, rounds = 0;
    const stop = bind(() => setImmediate(() => done(clearInterval(interval), clearTimeout(timer))));
    function tick() {
      read();
      timer = setTimeout(tick, 5); // => outlived
      if (++rounds === 10) stop();
    }
    route = (req, res) => {
      interval ??= setInterval(read, 1); // => outlived
      timer ??= setTimeout(tick, 5);
      res.end();
    };`,
  "a library's client that connects a moment after it is constructed, and its pool that connects for a query": `
    const { Client, Pool } = require('driver'), pool = new Pool();
    let client;
    route = async (req, res) => {
      client ??= new Client(); // => outlived
      await pool.query();
      res.end();
    };`,
  "a library's cache that sweeps itself with one timer after another": `
    const { Cache } = require('driver');
    let cache;
    route = (req, res) => {
      cache ??= new Cache(() => read()); // => outlived
      res.end();
    };`,
  'an immediate whose handle is kept, which holds a context before Node 26': `
    const handles = (module.handles = []);
    route = (req, res) => {
      handles.push(setImmediate(() => {})); ${parseInt(process.versions.node) < 26 ? '// => retained' : ''}
      res.end();
    };`,
  'a timeout signal that is kept, and one that is not': `
    const signals = (module.signals = []);
    route = (req, res) => {
      attach({ basket: [] });
      AbortSignal.timeout(60_000).throwIfAborted();
      signals.push(AbortSignal.timeout(60_000)); // => retained
      res.end();
    };`,
  'a method that is bound to its object': `
    const waiting = [];
    class Job { constructor(res) { this.res = res; } async finish() { await null; read(); this.res.end(); } }
    route = async (req, res) => {
      const job = new Job(res);
      waiting.push(job.finish.bind(job)); // => crossed
      await all();
      waiting.splice(0).forEach((callback) => callback());
    };`,
  'a closure that is bound to its arguments': `
    const waiting = [];
    route = async (req, res) => {
      const finish = (text) => { read(); res.end(text); }; // => crossed
      waiting.push(finish.bind(null, 'ok'));
      await all();
      waiting.splice(0).forEach((callback) => callback());
    };`,
  'a function that is bound to its context too, and a shared service that binds its methods': `
    const waiting = [], finish = (res, text) => { read(); res.end(text); };
    class Service { constructor() { this.call = this.call.bind(this); } call() { read(); } }
    let service;
    route = async (req, res) => {
      const bound = finish.bind(null, res);
      require('node:assert').deepEqual([bound.name, bound.length], ['bound finish', 1]);
      service ??= new Service();
      waiting.push(bind(bound));
      await all();
      service.call();
      waiting.splice(0).forEach((callback) => callback());
    };`,
  'a quick loop that only the checker makes slow': `
    const echo = (value) => value;
    let calls = 0;
    route = (req, res) => {
      while (calls < 150_000) echo.bind(null, calls++)();
      res.end();
    };`,
  'late work in slices': `
    const done = expectWork(3);
    route = async (req, res) => {
      await new Promise((resolve) => res.on('close', resolve).end());
      for (let i = 0; i < 9; i++) { await new Promise((resolve) => setImmediate(resolve)); read(); }
      done();
    };`,
  'a worker that is never ended': `
    const { Worker } = require('node:worker_threads');
    let worker;
    route = (req, res) => {
      worker ??= new Worker('setInterval(() => {}, 1000)', { eval: true }); // => outlived
      res.end();
    };`,
  'late work that stops by itself': `
    const done = expectWork(6);
    route = async (req, res) => {
      res.end();
      let ticks = 0;
      const timer = setInterval(() => { read(); if (++ticks === 3) done(clearInterval(timer)); }, 2);
      for (let i = 0; i < 3; i++) { await sleep(1); read(); }
      require('node:fs').stat('.', () => done(read(req)));
    };`,
  'a stream of events that is still open': `
    route = (req, res) => {
      const timer = setInterval(() => res.write(String(read())), 20);
      res.on('close', () => clearInterval(timer));
    };`,
  'a long timer': `
    route = (req, res) => {
      setTimeout(read, 600_000); // => retained
      res.end();
    };`,
  'a bound listener that is never removed': `
    const bus = (module.bus = new (require('node:events'))());
    route = (req, res) => {
      attach({ basket: [] });
      bus.on('reload', bind(() => read())); // => retained
      res.end();
    };`,
  'a promise that only the context itself holds': `
    route = async (req, res) => { const user = sleep(1); attach({ user }); await user; res.end(); };`,
  'one promise that every request awaits': `
    let ready;
    route = async (req, res) => { await (ready ??= sleep(1)); res.end(); };`,
  'a bound callback that the connection which a pool opened for it keeps': `
    const pool = (module.pool = new (require('driver').Pool)());
    route = async (req, res) => {
      attach({ basket: [] });
      await new Promise((resolve) => pool.open(bind(() => resolve(read()))));
      res.end();
    };`,
  "a test runner's timer, set by the test that follows a done() in a handler": `
    const runner = (module.runner = new (require('driver').Runner)());
    function nextTest() { runner.timeout(60_000); }
    route = (req, res) => { attach({ basket: [] }); res.end(); setImmediate(nextTest); };`,
  'the innermost wait': `
    async function load() {
      await new Promise(() => {}); // => unfinished
    }
    route = async (req, res) => { arrived(req); await load(); res.end(); };`,
  'a handler that forgets to answer': `
    route = (req) => arrived(req); // => unfinished`,
  'many promises at once are no chain': `
    route = async (req, res) => { await Promise.all(Array.from({ length: 2000 }, async () => {})); res.end(); };`,
};

const SUBJECTS = {
  Throughline: `
    const { bind, current, detach, key, run } = require('throughline');
    module.exports = {
      middleware: require('throughline/express').requestContext(),
      bind, detach, read: () => current()?.id, run: (id, fn) => run({ id }, fn), attach: key('data').set,
    };`,
  "an application's own store": `
    const { AsyncLocalStorage, AsyncResource } = require('node:async_hooks');
    const store = new AsyncLocalStorage();
    module.exports = {
      middleware: (req, res, next) => store.run(new Map([['requestId', req.headers['x-request-id']]]), next),
      bind: AsyncResource.bind,
      detach: (fn) => store.exit(fn),
      read: () => store.getStore()?.get('requestId'),
      run: (id, fn) => store.run(new Map([['requestId', id]]), fn),
      attach: (data) => store.getStore().set('data', data),
    };`,
};

const SHARED = `
  exports.sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  exports.barrier = () => {
    let count = 0, open;
    const opened = new Promise((resolve) => (open = resolve));
    return () => (++count === 3 && open(), opened);
  };
  exports.pending = 0;
  exports.expectWork = (count) => ((exports.pending += count), () => void exports.pending--);
  exports.clients = new Map();
  exports.arrived = (req) => exports.clients.get(req.headers['x-request-id'])();`;

const DRIVER = `
  const net = require('node:net');
  const server = net.createServer().listen(0, '127.0.0.1');
  const connect = () => new Promise((resolve) => process.nextTick(() => net.connect(server.address().port, '127.0.0.1', resolve)));
  exports.Client = class Client { constructor() { connect(); } };
  exports.Cache = class Cache {
    constructor(onExpiry) { this.onExpiry = onExpiry; this.arm(); }
    arm() { setTimeout(() => { this.onExpiry(); this.arm(); }, 10); }
  };
  exports.Pool = class Pool {
    query() { return (this.ready ??= connect()); }
    open(callback) { net.connect(server.address().port, '127.0.0.1', callback).callback = callback; }
  };
  function Runner() { this.timers = []; }
  Runner.prototype.timeout = function (delay) { this.timers.push(setTimeout(() => {}, delay)); };
  exports.Runner = Runner;`;

const PREAMBLE =
  "const { bind, detach, read, run, attach } = require('./subject'), { sleep, barrier, expectWork, arrived } = require('./shared'), all = barrier(); let route;";

const MAIN = `
  const shared = require('./shared'), { sleep, clients } = shared;
  const app = require('express')().use(require('./subject').middleware);
  const cases = Array.from({ length: ${Object.keys(CASES).length} }, (_, index) => index);
  for (const index of cases) app.get('/' + index, require('./' + index));
  const server = app.listen(0, '127.0.0.1', async () => {
    for (const index of cases) {
      await Promise.all(['a', 'b', 'c'].map((name) => new Promise((resolve) => {
        const headers = { 'x-request-id': name + index };
        clients.set(name + index, resolve);
        require('node:http').get({ ...server.address(), host: '127.0.0.1', path: '/' + index, agent: false, headers }, (res) => resolve(res.resume()));
      })));
    }
    while (shared.pending > 0) await sleep(10);
    await sleep(300);
    process.exit();
  });`;

describe.each(Object.entries(SUBJECTS))('with %s', (_, subject) => {
  const sources = Object.values(CASES).map((source) => `${PREAMBLE}${source}\nmodule.exports = route;`);
  const files = Object.fromEntries(sources.map((source, index) => [`${index}.js`, source]));
  let checked: Awaited<ReturnType<typeof check>>;

  beforeAll(async () => {
    checked = await check(
      project({
        ...files,
        'subject.js': subject,
        'shared.js': SHARED,
        'node_modules/driver/index.js': DRIVER,
        'main.js': MAIN,
      }),
      ['main.js'],
    );
  });

  test.each(Object.keys(CASES).map((name, index) => [name, index] as const))('%s', (_name, index) => {
    const expected = sources[index]!.split('\n').flatMap((text, at) => {
      const rule = /=> (\w+)$/.exec(text)?.[1];
      return rule === undefined ? [] : [`${rule} ${index}.js:${at + 1}`];
    });
    expect(checked.places.filter((place) => place.includes(` ${index}.js:`))).toEqual(expected);
  });

  test('nothing is put down to shared code, and findings name their requests', () => {
    expect(checked.places.filter((place) => !/ \d+\.js:/.test(place))).toEqual([]);
    expect(checked.report.findings[0]!.requests.toSorted()).toEqual(['a0', 'b0', 'c0']);
    expect(checked.status).toBe(1);
  });
});
