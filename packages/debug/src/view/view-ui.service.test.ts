import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { send } from '#testing/http';
import { cli, start } from '#testing/program';
import { until } from '#testing/timing';
import { resourceWith, savedTrace, traceWith } from '../../../tracer/src/fixtures/traces';
import {
  expectTexts,
  inEachBrowser,
  openDownload,
  openPage,
  openTitle,
  requestNames,
} from './fixtures/pages';
import { createFeed } from './view-feed';
import { servePage } from './view-server';

// The page's script is there only in the build.
const { livePage } = require('../../../viewer/dist') as typeof import('@throughline/viewer');

const urlIn = (text: string) => /http\S+(?=\n)/.exec(text)?.[0];

async function traceServer() {
  const program = join(__dirname, 'fixtures/server.js');
  const running = start(process.execPath, [cli, 'trace', '--ui', '--', process.execPath, program]);
  const { output } = running;
  await until(() => urlIn(output.stdout) && urlIn(output.stderr));
  return { ...running, app: urlIn(output.stdout)!, url: urlIn(output.stderr)! };
}

async function serveFeed() {
  const feed = createFeed(Infinity);
  return { feed, server: await servePage([livePage()], feed) };
}

/** Forwards a port, as `ssh -L` does, and can be cut. */
async function openTunnel(url: string) {
  const address = new URL(url);
  const port = Number(address.port);
  const sockets: Socket[] = [];
  let open = true;
  const tunnel = createServer((near) => {
    if (!open) return void near.destroy();
    const far = connect(port, '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(tunnel.listen(0, '127.0.0.1').unref(), 'listening');
  address.port = String((tunnel.address() as AddressInfo).port);
  function setOpen(value: boolean) {
    open = value;
    for (const socket of sockets.splice(0)) socket.destroy();
  }
  return { url: address.href, setOpen };
}

inEachBrowser(() => {
  test('shows requests as they finish, keeps them after Ctrl-C, and saves them', async () => {
    const { child, output, exit, app, url } = await traceServer();
    const page = await openPage(url);
    await expectTexts(page.getByRole('main'), [expect.stringContaining('Waiting')]);
    await expectTexts(page.getByRole('status'), ['Live']);

    await send(`${app}/one`);
    const source = expect.stringContaining("res.end('</script>')");
    await expectTexts(page.locator('.waterfall code').last(), [source]);
    await send(`${app}/two`);
    await requestNames(page).nth(1).click();
    await page.reload();
    await expectTexts(openTitle(page), ['GET /two']);

    send(`${app}/stuck`).catch(() => {});
    await until(() => output.stdout.includes('/stuck'));
    child.kill('SIGINT');
    expect(await exit).toMatchObject({ signal: 'SIGINT' });
    await expectTexts(page.getByRole('status'), ['The program has ended']);
    await expectTexts(openTitle(page), ['GET /two']);

    const asksBeforeLeaving = () =>
      page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))");
    expect(await asksBeforeLeaving()).toBe(true);
    await page.getByRole('button', { name: 'Save' }).click();
    const saved = await openDownload();
    expect(await asksBeforeLeaving()).toBe(false);
    await expectTexts(requestNames(saved), ['GET /one', 'GET /two', 'GET /stuck']);
    await expectTexts(saved.locator('.waterfall code').last(), [source]);
    await expectTexts(saved.getByRole('status'), ['']);
  });

  test('keeps the selection when an earlier, slower request finishes', async () => {
    const { child, output, exit, app, url } = await traceServer();
    const page = await openPage(url);
    const slow = send(`${app}/slow`);
    await until(() => output.stdout.includes('/slow'));
    await send(`${app}/fast`);
    await expectTexts(openTitle(page), ['GET /fast']);
    await Promise.all([slow, send(`${app}/release`)]);
    await expectTexts(requestNames(page), ['GET /slow', 'GET /fast', 'GET /release']);
    await expectTexts(openTitle(page), ['GET /fast']);
    child.kill('SIGINT');
    await exit;
  });

  test('reconnects after a dropped connection, and has each request once', async () => {
    const { feed, server } = await serveFeed();
    const tunnel = await openTunnel(server.url);
    const page = await openPage(tunnel.url);
    feed.add(traceWith({ name: 'GET /before', start: 1 }));
    await expectTexts(requestNames(page), ['GET /before']);
    tunnel.setOpen(false);
    await expectTexts(page.getByRole('status'), ['Reconnecting']);
    feed.add(traceWith({ name: 'GET /meanwhile', start: 2 }));
    tunnel.setOpen(true);
    await expectTexts(page.getByRole('status'), ['Live']);
    await expectTexts(requestNames(page), ['GET /before', 'GET /meanwhile']);
    feed.end();
    await server.close();
  });

  test('works in more tabs than the browser has connections', async () => {
    const { feed, server } = await serveFeed();
    const pages = [];
    while (pages.length < 8) pages.push(await openPage(server.url));
    feed.add(traceWith({ name: 'GET /all' }));
    for (const page of pages) await expectTexts(requestNames(page), ['GET /all']);
    feed.end();
    await server.close();
    for (const page of pages) await expectTexts(page.getByRole('status'), ['The program has ended']);
  });

  test('drops the oldest traces at its limit and counts them, but leaves the selected one open', async () => {
    const { feed, server } = await serveFeed();
    const page = await openPage(server.url);
    feed.add(traceWith({ name: 'GET /first', start: 0 }));
    await expectTexts(openTitle(page), ['GET /first']);
    const resources = Array.from({ length: 9000 }, (_, id) => resourceWith({ id }));
    for (let start = 1; start < 25; start++) feed.add(traceWith({ name: `GET /${start}`, start, resources }));
    feed.end();
    await expectTexts(page.getByRole('banner'), [
      expect.stringMatching(/22 requests.*3 earlier not kept.*has ended/),
    ]);
    await expectTexts(requestNames(page).first(), ['GET /3']);
    await expectTexts(openTitle(page), ['GET /first']);
    await server.close();
  });

  test('serves a saved trace', async () => {
    const { child, output, exit } = start(process.execPath, [cli, 'view', savedTrace, '--ui']);
    await until(() => urlIn(output.stderr));
    const page = await openPage(urlIn(output.stderr)!);
    await expectTexts(openTitle(page), ['GET /orders']);
    child.kill('SIGTERM');
    expect(await exit).toMatchObject({ status: 0 });
  });
});
