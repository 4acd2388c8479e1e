import { send } from '#testing/http';
import { cli, node, project, start } from '#testing/program';
import { until } from '#testing/timing';
import { savedTrace, traceWith } from '../../../tracer/src/fixtures/traces';
import { createFeed } from './view-feed';
import { servePage } from './view-server';

test('answers on loopback alone, to its token and its own host names', async () => {
  const [server, other] = await Promise.all([servePage(['the ', 'page'], createFeed(1000)), servePage([])]);
  const { origin, port, search } = new URL(server.url);
  const statusOf = async (path: string, host = `127.0.0.1:${port}`) =>
    (await send(origin + path, { headers: { host } })).status;

  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\da-f]{32}$/);
  expect(await send(server.url)).toMatchObject({
    status: 200,
    body: 'the page',
    headers: { 'cache-control': 'no-store' },
  });
  expect(await statusOf(`/${search}`, 'LocalHost:8080')).toBe(200);
  for (const path of ['/', '/events']) {
    for (const token of [
      '',
      '?token=',
      `?token=${'%C3%A9'.repeat(32)}`,
      new URL(other.url).search,
      `${search}0`,
    ])
      expect(await statusOf(path + token)).toBe(403);
    for (const host of [`shop.test:${port}`, '127.0.0.1.shop.test', 'localhost.shop.test'])
      expect(await statusOf(path + search, host)).toBe(403);
  }
  expect(await statusOf(`/viewer.js${search}`)).toBe(404);
  await Promise.all([server.close(), other.close()]);
});

test('gives a late page the latest traces, and says how many it missed', async () => {
  const feed = createFeed(2.5 * JSON.stringify(traceWith({})).length);
  const server = await servePage([], feed);
  for (const id of 'abcde') feed.add(traceWith({ id }));
  const answer = send(server.url.replace('/?', '/events?'));
  await until(server.visited);
  feed.add(traceWith({ id: 'f' }));
  feed.end();
  expect((await answer).body.match(/event: missed\ndata: \d+|"id":"\w"|event: end/g)).toEqual([
    'event: missed\ndata: 3',
    '"id":"d"',
    '"id":"e"',
    '"id":"f"',
    'event: end',
  ]);
  await server.close();
});

test('sends a backlog larger than its buffers whole', async () => {
  const feed = createFeed(Infinity);
  const server = await servePage([], feed);
  for (let count = 0; count < 300; count++) feed.add(traceWith({ name: 'x'.repeat(10_000) }));
  feed.end();
  expect((await send(server.url.replace('/?', '/events?'))).body.match(/^data: \{/gm)).toHaveLength(300);
  await server.close();
});

test("trace --ui ends with its command, with that command's status", async () => {
  const cwd = project({ 'main.js': 'process.exitCode = 7;' });
  const trace = (...command: string[]) => node([cli, 'trace', '--ui', '--', ...command], { cwd });
  expect(await trace(process.execPath, 'main.js')).toMatchObject({
    status: 7,
    stderr: expect.stringContaining('?token='),
  });
  expect(await trace('no-such-program')).toMatchObject({ status: 2 });
});

test('view --ui serves until Ctrl-C', async () => {
  const { child, output, exit } = start(process.execPath, [cli, 'view', savedTrace, '--ui']);
  await until(() => output.stderr.includes('Ctrl-C'));
  expect((await send(/http\S+/.exec(output.stderr)![0])).body).toContain('id-report');
  child.kill('SIGINT');
  expect(await exit).toMatchObject({ status: 0 });
});
