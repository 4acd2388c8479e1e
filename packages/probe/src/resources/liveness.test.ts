// Each private field of Node's that the tracer reads shows here if it moves.
import { traceFiles } from '#testing/trace';

test("reads timers' delays and ends, crypto jobs, closing handles and stream ticks", async () => {
  const { traces } = await traceFiles({
    'main.cjs': `const crypto = require('crypto'), net = require('net');
      setInterval(() => {}, 70000).unref();
      clearTimeout(setTimeout(() => {}, 80000));
      crypto.pbkdf2Sync('a', 'b', 1, 8, 'sha1');
      const server = net.createServer().listen(0, '127.0.0.1', () => {
        const socket = net.connect(server.address().port, '127.0.0.1', () => socket.destroy());
        socket.on('close', () => setImmediate(() => {
          new (require('stream').PassThrough)().resume();
          crypto.pbkdf2('a', 'b', 1, 8, 'sha1', () => {});
          process.exit();
        }));
      });`,
  });
  const at = (line: number, type: string) =>
    traces[0]!.resources.find((resource) => resource.line === line && resource.type === type);
  expect(at(2, 'Timeout')).toMatchObject({ delay: 70000, pending: true, unref: true });
  expect(at(3, 'Timeout')).toMatchObject({ delay: 80000, settled: expect.any(Number) });
  expect(at(3, 'Timeout')!.pending).toBeUndefined();
  expect(at(4, 'PBKDF2REQUEST')?.pending).toBeUndefined();
  expect(at(9, 'PBKDF2REQUEST')!.pending).toBe(true);
  expect(at(6, 'TCPWRAP')!.runs.at(-1)!.phase).toBe('close');
  expect(at(6, 'TCPWRAP')!.pending).toBeUndefined();
  expect(at(8, 'TickObject')).toBeUndefined();
});

test('knows the phase of a callback that is in no trace', async () => {
  const { traces } = await traceFiles({
    'main.cjs': `const job = (name) => () => require('throughline').run({ name }, () => {});
      job('main')();
      process.nextTick(job('nextTick'));
      Promise.resolve().then(job('microtask'));
      setTimeout(job('timers'));
      setImmediate(job('check'));
      require('fs').stat('.', job('poll'));`,
  });
  expect(traces).toHaveLength(6);
  for (const { name, runs } of traces) expect(runs.map(({ phase }) => phase)).toEqual([name]);
});
