import { project } from '#testing/program';
import { until } from '#testing/timing';
import { startTrace, traceFiles } from '#testing/trace';

test('Ctrl-C lists what holds the loop, with the line and the request', async () => {
  const cwd = project({
    'main.cjs': `const http = require('http');
      const server = http.createServer((req, res) => {
        setInterval(() => {}, 5000);
        setInterval(() => {}, 6000).unref();
        clearInterval(setInterval(() => {}, 7000));
        import('./stuck.mjs');
        globalThis.answer = () => res.end();
      });
      server.listen(0, '127.0.0.1', () => {
        const options = { port: server.address().port, host: '127.0.0.1', path: '/cache', headers: { 'x-request-id': 'r1' } };
        http.get(options, () => console.log('ready'));
      });`,
    'stuck.mjs': `answer();\nawait new Promise(() => {});`,
  });
  const { child, output, traced } = startTrace(cwd, [process.execPath, 'main.cjs']);
  await until(() => output.stdout.includes('ready'));
  child.kill('SIGINT');
  const { stderr, signal } = await traced;
  const report = stderr.slice(stderr.indexOf('was still running because of'));
  expect(report).toMatch(/listening server {2}main\.cjs:9\n +server\.listen\(0/);
  expect(report).toContain('setInterval 5 s  main.cjs:3  made by GET /cache, request r1');
  expect(report).toContain('dynamic import()  main.cjs:6  made by GET /cache, request r1');
  expect(report).toContain('top-level await  stuck.mjs:2');
  expect(report).not.toMatch(/6 s|7 s|pipe/);
  expect(signal).toBe('SIGINT');
});

test('an unsettled top-level await is named at exit, and a settled one is not', async () => {
  const { stderr, status } = await traceFiles({
    'main.mjs': `await import('node:os');\nawait null;\nawait new Promise(() => {});`,
  });
  expect(stderr.slice(stderr.indexOf('never settled'))).toBe(
    'never settled:\n  top-level await  main.mjs:3\n      await new Promise(() => {});\n',
  );
  expect(status).toBe(13);
});

test('a program that exits by itself gets no report', async () => {
  const { stderr } = await traceFiles({ 'main.mjs': `await import('node:os'); new Promise(() => {});` });
  expect(stderr).not.toContain('Process');
});
