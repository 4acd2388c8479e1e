import { node, project, runScript, start } from '#testing/program';
import { until } from '#testing/timing';
import { lineOf, PRELUDE, runFixture, scene, SPIN_LINE, withCulprit } from './fixtures/scene';
import { watchLoop } from './index';

const program = (body: string) => runScript(`${PRELUDE}(async () => { ${body} })();`);

test.each([
  [{ threshold: 0 }, 'from 1 to'],
  [{ threshold: '50' }, 'a number of milliseconds'],
  [{ threshold: NaN }, 'a number of milliseconds'],
  [{ ongoing: 'none' }, `'all' or 'requests'`],
  [{ onBlock: true }, 'a function'],
  [{ treshold: 50 }, 'It takes: threshold, onBlock'],
])('refuses %j', (options: any, message) => expect(() => watchLoop(options)).toThrow(message));

describe('the default log', () => {
  test('names the request and line, as an error past 100 ms, and keeps text as text', async () => {
    const { stderr } = await program(`
      watchLoop();
      await untilWorkerIsUp();
      run({ id: 'r1', name: 'job\\n\\x1b[2J%s' }, () => spin(200));`);
    const headline = String.raw`throughline: error: the event loop was blocked for \d+ ms by running code, in job\\n\\u001b\[2J%s \(request r1\) at \S+main.cjs:${SPIN_LINE}`;
    expect(stderr).toMatch(new RegExp(`^${headline}\n(    at .*\n)*    at spin `, 'm'));
  });

  test('warns of shorter blocks, and counts those past its rate', async () => {
    const { stdout, stderr } = await program(`
      const watchdog = watchLoop({ threshold: 10 });
      for (let i = 0; i < 15; i++) { await sleep(5); spin(20); }
      watchdog.stop();
      console.log(watchdog.stats().blocks);`);
    expect(stderr).toContain('warning: the event loop was blocked');
    expect(stderr.match(/was blocked/g)).toHaveLength(10);
    expect(stderr).toContain(`left out: ${Number(stdout) - 10},`);
  });

  test('leaves out the loading of modules at start-up', async () => {
    const cwd = project({
      'main.cjs': `const watchdog = require('throughline/loop').watchLoop(); require('./slow.cjs'); watchdog.stop();`,
      'slow.cjs': `${PRELUDE} spin(1300);`,
    });
    expect((await node(['main.cjs'], { cwd })).stderr).toBe('');
  });
});

test.each([
  ['request', 'first'],
  ['other code', undefined],
])('after a long quiet, a block in %s is named', async (what, requestId) => {
  const { result } = await runFixture('after-quiet.cjs', [what]);
  expect(withCulprit(result).map((block) => [block.requestId, block.line])).toEqual([[requestId, SPIN_LINE]]);
});

describe('a block that never ends is written while it lasts', () => {
  test.each([
    ['a loop', 'for (;;);'],
    ['a regular expression', `/^(a+)+$/.test('a'.repeat(60) + '!');`],
    ['a chain of ticks', '(function link() { process.nextTick(link); })();'],
  ])('%s, source-mapped under tsx', async (_, endless) => {
    const source = `${PRELUDE}
      interface Gone { at: 'run time' }
      watchLoop({ onBlock() {} });
      run({ id: 'stuck', name: 'job' }, () => setTimeout(() => {
        ${endless} // endless
      }, 100));`;
    const cwd = project({ 'main.cts': source });
    const { child, output, exit } = start(process.execPath, ['--import', 'tsx', 'main.cts'], { cwd });
    await until(() => /still is.*\n/.test(output.stderr));
    child.kill();
    expect(output.stderr).toContain(
      `still is, in job (request stuck) at ${cwd}/main.cts:${lineOf(source, 'endless')}\n`,
    );
    expect((await exit).signal).toBe('SIGTERM');
  });

  test("with ongoing: 'requests', only if a request is to blame", async () => {
    const { stderr } = await program(`
      watchLoop({ onBlock() {}, ongoing: 'requests' });
      await sleep(100);
      spin(1300);
      await sleep(1);
      run({ id: 'stuck' }, () => spin(1300));`);
    expect(stderr).toContain('(request stuck)');
    expect(stderr).not.toContain('No request');
  });

  test('a native call', async () => {
    const source = `${PRELUDE} watchLoop(); setTimeout(() => require('node:crypto').pbkdf2Sync('a', 'b', 2e9, 32, 'sha512'), 100);`;
    const { child, output } = start(process.execPath, ['main.cjs'], { cwd: project({ 'main.cjs': source }) });
    await until(() => /still is.*\n/.test(output.stderr));
    child.kill();
    expect(output.stderr).toContain('still is: a native call');
  });
});

test('stats() gives the delay, utilisation and counts', async () => {
  const { stdout } = await program(`
    const kinds = [];
    const watchdog = watchLoop({ onBlock: ({ kind }) => kinds.push(kind) });
    const first = watchdog.stats();
    await untilWorkerIsUp();
    spin(250);
    await sleep(100);
    console.log(JSON.stringify([first, watchdog.stats(), kinds]));`);
  const [first, { delay, utilization, blocks, blocksByKind }, kinds] = JSON.parse(stdout);
  expect(first).toMatchObject({ blocks: 0, delay: { p99: 0 } });
  expect(delay.max).toBeGreaterThan(150);
  expect(delay.p50).toBeLessThan(delay.max);
  expect(utilization).toBeGreaterThan(0);
  expect(utilization).toBeLessThan(1);
  expect(kinds).toContain('code');
  expect(blocks).toBe(kinds.length);
  for (const [kind, count] of Object.entries(blocksByKind))
    expect(kinds.filter((each: string) => each === kind)).toHaveLength(count as number);
});

test('onBlock runs in the context of the request, and its own slowness is no block', async () => {
  const { stdout } = await program(`
    watchLoop({ onBlock({ requestId }) {
      if (requestId === undefined || requestId === 'warm-up') return;
      console.log(current().id);
      spin(150);
    } });
    await untilWorkerIsUp();
    run({ id: 'slow' }, () => spin(150));
    await sleep(300);`);
  expect(stdout).toBe('slow\n');
});

describe('the application goes on', () => {
  test.each(['()', 'async ()'])('when onBlock is a %s => that throws, which is said once', async (head) => {
    const { status, stderr } = await program(`
      watchLoop({ onBlock: ${head} => { throw new Error('broken'); } });
      for (let i = 0; i < 3; i++) { spin(80); await sleep(5); }`);
    expect(status).toBe(0);
    expect(stderr.match(/onBlock failed/g)).toHaveLength(1);
  });

  test('when the worker dies, with durations alone', async () => {
    const { stdout, stderr } = await program(`
      const blocks = [];
      watchLoop({ onBlock: (block) => blocks.push(block) });
      const [worker] = await require('node:events').once(process, 'worker');
      await worker.terminate();
      run(() => spin(200));
      await sleep(60);
      console.log(JSON.stringify(blocks.find(({ duration }) => duration > 150)));`);
    expect(stderr).toMatch(/^throughline: .* because its worker has died\.\n$/);
    expect(JSON.parse(stdout).requestId).toBeUndefined();
  });

  test('when stderr is closed', async () => {
    const source = `${PRELUDE} watchLoop(); process.stdin.resume().on('end', () => { spin(1300); setTimeout(console.log, 60, 'alive'); });`;
    const { child, exit } = start(process.execPath, ['main.cjs'], { cwd: project({ 'main.cjs': source }) });
    child.stderr.destroy();
    child.stdin.end();
    expect(await exit).toMatchObject({ status: 0, stdout: 'alive\n' });
  });

  test('after a second watchLoop() and a second stop()', async () => {
    const { blamed, stderr } = await scene(`
      const second = watchLoop({ onBlock: () => console.error('stopped, yet called') });
      second.stop();
      second.stop();
      await sleep(20);
      blocks.length = 0;
      run({ id: 'seen' }, () => spin(150));`);
    expect(blamed.map(({ requestId }) => requestId)).toEqual(['seen']);
    expect(stderr).not.toContain('yet called');
  });

  test('under fake timers', async () => {
    const { blamed } = await scene(
      `
      const { timers } = require('node:test').mock;
      const wait = (ms) => new Promise((resolve) => real(resolve, ms));
      await wait(20);
      blocks.length = 0;
      timers.enable();
      await wait(300);
      run({ id: 'seen' }, () => spin(150));
      await wait(20);
      timers.reset();`,
      'const real = setTimeout;',
    );
    expect(blamed.map(({ requestId }) => requestId)).toEqual(['seen']);
  });
});

describe('the process ends as it would without it', () => {
  test.each([
    ['by itself', '', { status: 0 }],
    ['by process.exit() in a block', 'process.exit(7);', { status: 7 }],
    ['by a crash in a block', `throw new Error('crash');`, { status: 1 }],
    ['by a signal in a block', `process.kill(process.pid, 'SIGTERM');`, { signal: 'SIGTERM' }],
  ])('%s', async (_, ending, expected) => {
    const exit = await runScript(
      `${PRELUDE} watchLoop({ onBlock() {} }); setTimeout(() => { spin(150); ${ending} }, 150);`,
    );
    expect(exit).toMatchObject(expected);
    expect(exit.stderr).not.toMatch(/debugger|died/i);
  });
});

test('holds no request after its block is reported', async () => {
  const { blamed } = await scene(
    `const weak = run({ id: 'gone' }, () => (spin(150), new WeakRef(current())));
    await sleep(60);
    await turn();
    gc();
    require('node:assert').equal(weak.deref(), undefined);`,
    '',
    ['--expose-gc'],
  );
  expect(blamed.map(({ requestId }) => requestId)).toEqual(['gone']);
});
