import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { node, project, root } from '#testing/program';
import { until } from '#testing/timing';
import { startTrace, traceFiles } from '#testing/trace';

const IN_MID_REQUEST = `const http = require('http');
  const server = http.createServer((req, res) => { globalThis.res = res; setTimeout(() => {}, 60000).unref(); console.log('ready'); });
  server.listen(0, '127.0.0.1', () => http.get({ port: server.address().port, host: '127.0.0.1', agent: false }, (res) => res.resume()));`;

async function signalled(source: string, signal: NodeJS.Signals, to: 'command' | 'group' = 'command') {
  const cwd = project({ 'main.cjs': source });
  const { child, output, traced } = startTrace(cwd, [process.execPath, 'main.cjs'], [], { detached: true });
  await until(() => output.stdout.includes('ready'));
  process.kill(to === 'group' ? -child.pid! : child.pid!, signal);
  return traced;
}

test.each(['SIGTERM', 'SIGINT', 'SIGHUP'] as const)(
  '%s in mid-request ends the program, and saves the request',
  async (sent) => {
    const { signal, traces } = await signalled(IN_MID_REQUEST, sent);
    expect(signal).toBe(sent);
    expect(traces).toMatchObject([{ kind: 'request', outcome: 'unfinished', status: null }]);
  },
);

test.each(['command', 'group'] as const)(
  'a program that handles a signal sent to the %s gets it once',
  async (to) => {
    const { status, stdout, traces } = await signalled(
      `${IN_MID_REQUEST} process.on('SIGINT', () => { console.log('signal'); setTimeout(() => { res.end(); server.close(); process.exitCode = 5; }, 600); });`,
      'SIGINT',
      to,
    );
    expect([status, stdout]).toEqual([5, 'ready\nsignal\n']);
    expect(traces).toMatchObject([{ outcome: 'completed', status: 200 }]);
  },
);

test('a handler that passes the signal on if it is the only one still does', async () => {
  const { signal, stdout, traces } = await signalled(
    `${IN_MID_REQUEST} process.on('SIGTERM', function last() {
      if (process.listenerCount('SIGTERM') > 1) return;
      process.off('SIGTERM', last); process.kill(process.pid, 'SIGTERM'); console.log('survived');
    });`,
    'SIGTERM',
  );
  expect([signal, stdout, traces.length]).toEqual(['SIGTERM', 'ready\n', 1]);
});

test('a program that outlasts the shell around it is waited for', async () => {
  const cwd = project({
    'main.cjs': `${IN_MID_REQUEST} process.on('SIGTERM', () => setTimeout(() => process.exit(), 200));`,
  });
  const command = ['sh', '-c', '"$0" main.cjs; true', process.execPath];
  const { child, output, traced } = startTrace(cwd, command, [], { detached: true });
  await until(() => output.stdout.includes('ready'));
  process.kill(-child.pid!, 'SIGTERM');
  expect(await traced).toMatchObject({ signal: 'SIGTERM', traces: [{ kind: 'request' }] });
});

test('a program in an endless loop still dies of a signal', async () => {
  const { signal, stderr } = await signalled(
    `require('fs').writeSync(1, 'ready'); for (const end = Date.now() + 60000; Date.now() < end; );`,
    'SIGTERM',
  );
  expect(signal).toBe('SIGTERM');
  expect(stderr).toContain('was blocking its event loop');
});

test('an emitted signal is no signal, and a crash keeps its status and its trace', async () => {
  const { status, traces, stderr } = await traceFiles({
    'main.cjs': `process.emit('SIGINT', 'SIGINT'); setImmediate(() => { throw new Error('boom'); });`,
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Error: boom')]);
  expect(traces).toMatchObject([{ outcome: 'failed' }]);
});

test('works from a path with spaces and quotes, and keeps NODE_OPTIONS', async () => {
  const cwd = project({ 'main.cjs': 'setImmediate(() => console.log(process.title));' });
  const home = join(cwd, 'node_modules', 'my "odd" folder');
  cpSync(join(root, 'dist'), home, { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(home, 'node_modules'));
  const args = [join(home, 'debug/cli.js'), 'trace', '--', process.execPath, 'main.cjs'];
  const { stdout, stderr } = await node(args, { cwd, env: { NODE_OPTIONS: '--title=kept' } });
  expect(stdout).toBe('kept\n');
  expect(stderr).toMatch(/setImmediate +main\.cjs:1/);
});

test('with stderr closed, the command runs and the file is written', async () => {
  const { child, traced } = startTrace(project({ 'main.cjs': 'setImmediate(() => {});' }), [
    process.execPath,
    'main.cjs',
  ]);
  child.stderr.destroy();
  expect(await traced).toMatchObject({ status: 0, traces: [{ name: 'main.cjs' }] });
});
