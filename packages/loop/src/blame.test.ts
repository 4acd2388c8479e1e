import { runFixture, scene, SPIN_LINE, withCulprit } from './fixtures/scene';

/** Defines `big`, whose parsing takes at least 150 ms of CPU time on this machine. */
const BIG = `let items = JSON.stringify(Array.from({ length: 100_000 }, (_, id) => ({ id, name: 'n' + id }))), big;
  for (let used = 0; used < 150_000; items += ',' + items) {
    const from = process.cpuUsage();
    JSON.parse((big = '[' + items + ']'));
    used = process.cpuUsage(from).user;
  }`;
const summary = ({ kind, requestId, line }: any) => [kind, requestId, line];

test.each(['loop', 'regexp'])(
  'among overlapping requests, a slow %s is named with its request and line, once each time',
  async (work) => {
    const { result, line } = await runFixture('overlapping.cjs', [work]);
    const blamed = withCulprit(result);
    const slowLine = work === 'loop' ? SPIN_LINE : line('regexp');
    expect(blamed.map(summary)).toEqual([0, 1, 2, 3, 4].map((round) => ['code', `block${round}`, slowLine]));
    expect(blamed[0]).toMatchObject({
      requestName: 'GET /:what/:round',
      file: expect.stringMatching(work === 'loop' ? /work\.cjs$/ : /main\.cjs$/),
      stack: expect.stringContaining(`main.cjs:${line('work')}:`),
    });
  },
);

describe('in an overloaded server', () => {
  const overload = (lengths: number[]) => runFixture('overloaded.cjs', [JSON.stringify(lengths)]);

  test('a long turn of short requests is blamed on nobody, and is hardly sampled', async () => {
    const { blocks, samplesInWarmUp, samples } = (await overload(Array(800).fill(0.5))).result;
    expect(withCulprit(blocks)).toEqual([]);
    const longest = blocks.reduce((a: any, b: any) => (b.duration > a.duration ? b : a));
    expect(longest.kind).toBe('crowded');
    expect(samplesInWarmUp).toBeGreaterThan(0);
    expect(samples).toBeLessThan(longest.duration / 25);
  });

  test('nobody is named while such a turn lasts', async () => {
    const { stderr } = await overload(Array(700).fill(2));
    expect(stderr).toMatch(/^(throughline: .* and still is\. No request is known to be the cause\.\n)+$/);
  });

  test('the one long request in such a turn is named, for its own time', async () => {
    const { blocks, took } = (await overload([...Array(300).fill(1), 100, ...Array(300).fill(1)])).result;
    const blamed = withCulprit(blocks);
    expect(blamed.map(summary)).toEqual([['code', 'took100', SPIN_LINE]]);
    expect(blamed[0]!.duration).toBeGreaterThan(took[300] - 25);
    expect(blamed[0]!.duration).toBeLessThan(took[300] + 150);
  });
});

test('each of several blocks in one turn has its own report and duration', async () => {
  const { blamed } = await scene(`for (const id of 'abc') run({ id }, () => setImmediate(spin, 120));`);
  expect(blamed.map(({ requestId }) => requestId)).toEqual(['a', 'b', 'c']);
  for (const { duration } of blamed) expect(duration).toBeGreaterThan(50);
  expect(blamed[0]!.start + blamed[0]!.duration).toBeLessThan(blamed[2]!.start);
});

test.each([50, 8])(
  'in a fast loop, each block of 1.1 times a threshold of %d is reported',
  async (threshold) => {
    const { made, blocks } = (await runFixture('fast-loop.cjs', [String(threshold)])).result;
    const overlap = (a: any, b: any) => a.start < b.start + b.duration && b.start < a.start + a.duration;
    expect(made).toHaveLength(20);
    expect(made.filter((one: any) => !blocks.some((block: any) => overlap(one, block)))).toEqual([]);
    expect(blocks.map(summary)).toContainEqual(['code', 'long', SPIN_LINE]);
  },
);

test('a block outside any request has a line and no request', async () => {
  const { blamed, line } = await scene(`run(() => setTimeout(() => {}, 10)); spin(150);`);
  expect(blamed.map(summary)).toEqual([['code', undefined, line('spin')]]);
});

test.each([
  ['pbkdf2Sync', 'native', `crypto.pbkdf2Sync('a', 'b', 500_000, 32, 'sha512')`],
  ['execFileSync', 'native', `children.execFileSync(process.execPath, ['-e', 'setTimeout(() => {}, 200)'])`],
  ['JSON.parse', 'native', `JSON.parse(big)`],
  ['Atomics.wait', 'code', `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 250)`],
])('%s is named with its request and line', async (_, kind, call) => {
  const { blamed, line } = await scene(
    `run({ id: 'culprit' }, () => setImmediate(() => {
      ${call}; // call
      const next = 1;
      current(next);
    }));
    run({ id: 'bystander' }, () => setImmediate(spin, 2));`,
    `const crypto = require('node:crypto'), children = require('node:child_process'); ${BIG}`,
  );
  expect(blamed.map(summary)).toEqual([[kind, 'culprit', line('call')]]);
});

test('a native call in a function that has returned is not laid on an earlier line', async () => {
  const { blamed } = await scene(
    `const parse = () => JSON.parse(big);
    run({ id: 'culprit' }, () => {
      JSON.parse('1');
      parse();
      current();
    });`,
    BIG,
  );
  expect(blamed.map(summary)).toEqual([['native', 'culprit', undefined]]);
});

test.each([
  ['an immediate', 'setImmediate(fn)'],
  ['a timer', 'setTimeout(fn, 1)'],
  ['a tick', 'process.nextTick(fn)'],
  ['a promise reaction', 'Promise.resolve().then(fn)'],
  ['an await', '(async () => { await 0; fn === parse ? JSON.parse(big) : fn(); })()'],
  ['a queued microtask', 'queueMicrotask(fn)'],
])('a native call that ends %s is never laid on the next one', async (_, queue) => {
  const { blocks, blamed } = await scene(
    `const parse = () => { JSON.parse(big); };
    const queue = (fn) => ${queue};
    run({ id: 'culprit' }, () => void queue(parse));
    run({ id: 'bystander' }, () => void queue(() => spin(2)));`,
    BIG,
  );
  expect(blocks.map(({ kind }) => kind)).toContain('native');
  expect(blamed.filter(({ requestId, line }) => requestId !== 'culprit' || line !== undefined)).toEqual([]);
});

test.each(['sleep(1)', 'turn()'])(
  "a native call that ends what follows %s is not laid on a waiter once Node's own code is optimised",
  async (wait) => {
    const { blocks, blamed } = await scene(
      `for (let i = 0; i < 300; i++) await Promise.all(Array.from({ length: 200 }, () => run(() => ${wait})));
      blocks.length = 0;
      for (let i = 0; i < 3; i++) {
        await Promise.all([
          run({ id: 'culprit' }, () => { ${wait}.then(() => { JSON.parse(big); }); }),
          run({ id: 'waiter' }, () => { ${wait}; }),
          sleep(20),
        ]);
      }`,
      BIG,
    );
    expect(blocks.map(({ kind }) => kind)).toContain('native');
    expect(blamed.map(({ requestId }) => requestId)).not.toContain('waiter');
  },
);

test.each([
  ['an immediate', 'setImmediate(parse)'],
  ['a timer', 'setTimeout(parse, 1)'],
  ['a tick', 'process.nextTick(parse)'],
  ['a queued microtask', 'queueMicrotask(parse)'],
])("a native call that ends %s is named by Node's clean-up after it", async (_, queue) => {
  const { blamed } = await scene(
    `const parse = () => { JSON.parse(big); }; run({ id: 'culprit' }, () => void ${queue});`,
    BIG,
  );
  expect(blamed.map(summary)).toEqual([['native', 'culprit', undefined]]);
});

test.each([
  ['ticks', 'process.nextTick(link);'],
  ['promises', 'Promise.resolve().then(link);'],
  ['awaits', 'while (performance.now() < end) await 0;'],
])('a chain of %s is named where it requeues', async (name, requeue) => {
  const { blamed, line } = await scene(`
    const end = performance.now() + 400;
    ${name === 'awaits' ? 'async' : ''} function link() {
      if (performance.now() > end) return;
      ${requeue} // requeue
    }
    run({ id: 'chain' }, () => void setImmediate(link));`);
  // A long pause of a busy machine divides the block.
  expect(new Set(blamed.map((block) => String(summary(block))))).toEqual(
    new Set([`starved,chain,${line('requeue')}`]),
  );
});

describe('nobody is blamed for', () => {
  test('many short callbacks in one turn', async () => {
    const { blocks, blamed } = await scene(`for (let i = 0; i < 100; i++) run(() => setImmediate(spin, 3));`);
    expect(blamed).toEqual([]);
    expect(blocks.map(({ kind }) => kind)).toContain('crowded');
  });

  test('work that yields between its steps', async () => {
    const { blamed } = await scene(
      `await run(async () => { for (let i = 0; i < 60; i++) { spin(4); await turn(); } });`,
    );
    expect(blamed).toEqual([]);
  });

  test('a stop of the process in the middle of a request', async () => {
    const { blocks, blamed } = await scene(`
      const waker = require('node:child_process').spawn('sh', ['-c', 'read go; while sleep 0.3; do kill -CONT $PPID; done']);
      await sleep(100);
      blocks.length = 0;
      run(() => { waker.stdin.write('\\n'); process.kill(process.pid, 'SIGSTOP'); spin(3); });
      waker.kill();`);
    expect(blamed).toEqual([]);
    expect(blocks.find(({ duration }) => duration > 200)?.kind).toBe('pause');
  });

  test('a block outside any request that goes on, though a request runs in its turn', async () => {
    const { stderr } = await scene(`
      for (let i = 0; i < 12; i++) {
        setImmediate(hold, 120);
        run({ id: 'bystander' }, () => void setImmediate(hold, 15));
      }`);
    expect(stderr).toContain('and still is');
    expect(stderr).not.toContain('bystander');
  });

  test('a long garbage collection', async () => {
    const { blocks, blamed } = await scene(
      `run(() => { gc(); current(); });`,
      `${BIG} globalThis.heap = [1, 2, 3, 4].map(() => JSON.parse(big));`,
      ['--expose-gc', '--single-threaded-gc'],
    );
    expect(blamed).toEqual([]);
    expect(blocks.map(({ kind }) => kind)).toContain('gc');
  });

  test("a debugger's pause", async () => {
    const debug = `const session = new (require('node:inspector').Session)();
      const { parentPort } = require('node:worker_threads');
      session.connectToMainThread();
      session.on('Debugger.paused', () => setTimeout(() => session.post('Debugger.resume'), 1400));
      session.post('Debugger.enable', () => parentPort.postMessage('ready'));
      parentPort.on('message', () => {});`;
    const { blocks, blamed, stderr } = await scene(`
      const debug = new (require('node:worker_threads').Worker)(${JSON.stringify(debug)}, { eval: true });
      await require('node:events').once(debug, 'message');
      await sleep(20);
      blocks.length = 0;
      run(() => { debugger; });
      await debug.terminate();`);
    expect(blamed).toEqual([]);
    expect(blocks.find(({ duration }) => duration > 1000)?.kind).toBe('pause');
    expect(stderr).not.toContain('throughline');
  });
});

test('samples do not disturb the code that they interrupt', async () => {
  const { blamed } = await scene(
    `run({ id: 'sampled' }, () => {
    const { equal } = require('node:assert');
    const { prepareStackTrace, stackTraceLimit } = Error;
    let drained = false;
    queueMicrotask(() => (drained = true));
    /(kept)/.test('kept');
    spin(1300);
    equal(RegExp.$1, 'kept');
    equal(drained, false);
    equal(Error.prepareStackTrace, prepareStackTrace);
    equal(Error.stackTraceLimit, stackTraceLimit);
  });`,
    '',
    ['--import', 'tsx'],
  );
  expect(blamed.map(({ requestId }) => requestId)).toEqual(['sampled']);
});
