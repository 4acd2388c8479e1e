import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, openSync, writeSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { installWithNameMoved } from '#testing/installed-copy';
import { node, project } from '#testing/program';
import { fixtureProject, runFixture, scene, sceneSource, withCulprit } from './fixtures/scene';

test.each([[[]], [['--enable-source-maps']]])(
  'a slow regular expression is reported while it runs, and gives its right result, with the flags %j',
  async (flags) => {
    const { result: wrong, stderr } = await runFixture('slow-regexp.cjs', [], flags);
    expect(wrong).toBe(0);
    expect(stderr).toContain('still is, in run (request slow)');
  },
);

describe('with a stderr that is full and has no reader', () => {
  function fill(fd: number) {
    const chunk = Buffer.alloc(4096);
    expect(() => {
      for (;;) writeSync(fd, chunk);
    }).toThrow('EAGAIN');
  }

  async function fullPipe(cwd: string) {
    const path = join(cwd, 'fifo');
    execFileSync('mkfifo', [path]);
    const filler = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
    fill(filler);
    const stderr = openSync(path, 'w');
    return { stderr, close: () => [filler, stderr].forEach((fd) => closeSync(fd)) };
  }

  async function fullSocket(cwd: string) {
    const path = join(cwd, 'socket');
    const server = createServer({ pauseOnConnect: true }).listen(path);
    const stderr = connect(path);
    const [[reader]] = await Promise.all([once(server, 'connection'), once(stderr, 'connect')]);
    fill((stderr as any)._handle.fd);
    return { stderr, close: () => (stderr.destroy(), (reader as Socket).destroy(), server.close()) };
  }

  test.each([
    ['pipe', 'onBlock', 'exit', fullPipe],
    ['pipe', 'log', 'by itself', fullPipe],
    ['socket', 'onBlock', 'exit', fullSocket],
    ['socket', 'log', 'by itself', fullSocket],
  ])('a %s, blocks going to %s, the process can end: %s', async (_, taker, ending, open) => {
    const cwd = fixtureProject('full-stderr.cjs');
    const { stderr, close } = await open(cwd);
    const child = spawn(process.execPath, ['main.cjs', taker, ending], {
      cwd,
      stdio: ['ignore', 'ignore', stderr],
      timeout: 30_000,
      killSignal: 'SIGKILL',
    });
    const exit = await once(child, 'exit');
    close();
    expect(exit).toEqual([0, null]);
  });
});

test.each([
  [
    'node:internal/process/task_queues',
    /^throughline: .* a chain of ticks may be reported as other code.*\n$/,
  ],
  ['node:internal/modules/helpers', /^throughline: .* loading modules may be reported as a block.*\n$/],
  ['/proc/self/', /^$/],
])('with %s moved, a block is still named', async (name, notice) => {
  const cwd = project({ 'main.cjs': sceneSource(`run({ id: 'culprit' }, () => spin(150));`) });
  installWithNameMoved(cwd, 'dist/loop/internal.js', name);
  const { stdout, stderr } = await node(['main.cjs'], { cwd });
  expect(withCulprit(JSON.parse(stdout))).toMatchObject([{ requestId: 'culprit' }]);
  expect(stderr).toMatch(notice);
});

// Before Node 25, that also pushes an async context, which can crash the code that was interrupted.
test('samples of one callback resolve no promise twice', async () => {
  const { blamed, stderr } = await scene(
    'setImmediate(start); await sleep(1);',
    `process.on('multipleResolves', () => console.error('resolved twice'));
    // A promise that is made before any hook is on has no async id.
    let start;
    new Promise((resolve) => (start = resolve)).then(() => spin(200));`,
  );
  expect(blamed).toHaveLength(1);
  expect(stderr).not.toContain('resolved twice');
});
