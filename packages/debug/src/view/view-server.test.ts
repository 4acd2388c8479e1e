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
  for (const path of ['/', '/traces']) {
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

const poll = async (url: string, from: unknown) =>
  JSON.parse((await send(`${url.replace('/?', '/traces?')}&from=${String(from)}`)).body);

test('gives a late page the latest traces, says how many it missed, and stays until it has the last', async () => {
  const feed = createFeed(2.5 * JSON.stringify(traceWith({})).length);
  const server = await servePage([], feed);
  for (const id of 'abcde') feed.add(traceWith({ id }));
  const first = { next: 5, missed: 3, ended: false, traces: [{ id: 'd' }, { id: 'e' }] };
  expect(await poll(server.url, 0)).toMatchObject(first);
  expect(await poll(server.url, 'nonsense')).toMatchObject(first);
  feed.add(traceWith({ id: 'f' }));
  feed.end();
  const closed = server.close();
  expect(await poll(server.url, 5)).toMatchObject({ missed: 0, ended: true, traces: [{ id: 'f' }] });
  await closed;
});

test('sends a large backlog whole, in several answers', () => {
  const feed = createFeed(Infinity);
  for (let count = 0; count < 60; count++) feed.add(traceWith({ name: 'x'.repeat(100_000) }));
  feed.end();
  const first = JSON.parse(feed.read(0).json);
  const second = JSON.parse(feed.read(first.next).json);
  expect([first.ended, second.ended, first.traces.length + second.traces.length]).toEqual([false, true, 60]);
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
