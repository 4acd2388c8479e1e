import { join } from 'node:path';
import { project } from '#testing/program';
import { startTrace } from '#testing/trace';

// Adds to each line that a program prints the callback that it was printed in.
const WITNESS = `const { log } = console, { executionAsyncId } = require('node:async_hooks');
  console.log = (text) => log(JSON.stringify({ text, id: executionAsyncId(), at: performance.timeOrigin + performance.now() }));`;

/** Runs a program, and checks that each line which starts with a phase was printed in a run of that phase. */
async function lab(name: string, env = {}) {
  const witness = join(project({ 'witness.cjs': WITNESS }), 'witness.cjs');
  const command = [process.execPath, '--require', witness, name];
  const { traces, stdout, stderr, status } = await startTrace(__dirname, command, [], { env }).traced;
  expect(status).toBe(0);
  expect(stderr).not.toMatch(/─ console\.log/);
  const printed = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const { text, id, at } of printed.filter((line) => /^\w+: /.test(line.text))) {
    const phases = traces.flatMap(({ start, resources, runs }) =>
      (resources.find((resource) => resource.id === id)?.runs ?? runs)
        .filter(({ before, after }) => start + before <= at && at <= start + after)
        .map(({ phase }) => phase),
    );
    expect([text, phases]).toEqual([text, [text.split(':')[0]]]);
  }
  return { lines: printed.map(({ text }): string => text), traces, stderr };
}

const phasesOf = (lines: string[]) => lines.map((line) => line.split(':')[0]);

test('ticks run before microtasks in CommonJS, and after them in an ES module', async () => {
  const [commonJs, module] = await Promise.all([lab('01-queues.cjs'), lab('01-queues.mjs')]);
  expect(phasesOf(commonJs.lines).slice(0, 4)).toEqual([
    'the call stack',
    'nextTick',
    'microtask',
    'microtask',
  ]);
  expect(phasesOf(module.lines).slice(0, 4)).toEqual([
    'the call stack',
    'microtask',
    'microtask',
    'nextTick',
  ]);
});

test('four phases can be observed', async () => {
  const { lines, stderr } = await lab('02-phases.js');
  expect(phasesOf(lines)).toEqual(['timers', 'poll', 'check', 'close']);
  expect(stderr).toMatch(/net\.connect .* poll, OS, then close/);
});

test('after I/O, an immediate beats a timer', async () => {
  const { lines } = await lab('03-immediate-or-timeout.js');
  expect(phasesOf(lines.filter((line) => line.endsWith('after I/O')))).toEqual(['check', 'timers']);
});

test('a chain of ticks starves I/O, and one of immediates does not', async () => {
  const [starved, cured] = await Promise.all([lab('04-starved.js'), lab('04-cured.js')]);
  expect(starved.lines).toEqual(['poll: the I/O ran after 200 of 200 slices']);
  expect(starved.stderr).toContain('process.nextTick ×199');
  expect(cured.lines[0]).toMatch(/after 1?\d?\d of 200/);
});

test('a full thread pool holds up files and DNS, and not sockets', async () => {
  const { lines, stderr } = await lab('05-thread-pool.js', { UV_THREADPOOL_SIZE: '4' });
  expect(lines.indexOf('poll: a socket connected')).toBeLessThan(lines.indexOf('poll: fs.stat'));
  for (const name of ['crypto.pbkdf2', 'fs.stat', 'zlib.gzip', 'dns.lookup']) {
    expect(stderr).toMatch(new RegExp(`${name} .* thread pool`));
  }
  expect(stderr).toMatch(/net\.connect .* OS/);
});

test('the order inside a handler', async () => {
  const { lines } = await lab('06-handler.js');
  expect(phasesOf(lines)).toEqual(['poll', 'nextTick', 'microtask', 'check', 'timers']);
});

test('three requests keep their own contexts', async () => {
  const { lines, traces } = await lab('07-three-requests.js');
  expect(lines).toHaveLength(6);
  for (const line of lines) expect(line).toMatch(/id-(\w+) .* \1$/);
  expect(traces.map(({ id }) => id).sort()).toEqual(['id-ann', 'id-bob', 'id-cat']);
});

test('a program that will not exit is told why, unasked', async () => {
  const { stderr } = await lab('08-alive.mjs');
  expect(stderr).toMatch(
    /It is still running because of:\n {2}setInterval 500 ms {2}08-alive\.mjs:4\n.*\n\n/,
  );
});
