import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderPage } from '@throughline/viewer';
import { send } from '#testing/http';
import { cli, project, root, start } from '#testing/program';
import { until } from '#testing/timing';
import { expectTexts, openPage, rowsOf } from './fixtures/pages';
import { resourceWith, savedTrace, traceWith } from '../../../tracer/src/fixtures/traces';
import { createFeed } from './view-feed';
import { servePage } from './view-server';

const SERVER = `
const server = require('node:http').createServer((req, res) => {
  if (req.url === '/stuck') console.log('stuck');
  else setImmediate(() => res.end('</script>'));
});
server.listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port));`;

const urlIn = (text: string) => /http\S+(?=\n)/.exec(text)?.[0];

test('shows requests as they finish, and keeps them after Ctrl-C', async () => {
  const cwd = project({ 'server.js': SERVER });
  const { child, output, exit } = start(
    process.execPath,
    [cli, 'trace', '--ui', '--', process.execPath, 'server.js'],
    { cwd },
  );
  await until(() => urlIn(output.stdout) && urlIn(output.stderr));
  const [app, url] = [urlIn(output.stdout)!, urlIn(output.stderr)!];
  const page = await openPage(url);
  const names = rowsOf(page, 'Requests').locator('> :nth-child(2)');
  await expectTexts(page.getByRole('main'), [expect.stringContaining('Waiting')]);
  await expectTexts(page.getByRole('status'), ['Live']);

  await send(`${app}/one`);
  await expectTexts(page.locator('.waterfall code').last(), [
    "else setImmediate(() => res.end('</script>'));",
  ]);
  await send(`${app}/two`);
  await expectTexts(names, ['GET /one', 'GET /two']);
  await page.reload();
  await names.nth(1).click();

  send(`${app}/stuck`).catch(() => {});
  await until(() => output.stdout.includes('stuck'));
  child.kill('SIGINT');
  expect(await exit).toMatchObject({ signal: 'SIGINT' });
  await expectTexts(page.getByRole('status'), ['The program has ended']);
  await expectTexts(names, ['GET /one', 'GET /two', 'GET /stuck']);
  await expectTexts(page.locator('.detail h2'), ['GET /two']);
});

test('serves a saved trace', async () => {
  const { child, output, exit } = start(process.execPath, [cli, 'view', savedTrace, '--ui']);
  await until(() => urlIn(output.stderr));
  const page = await openPage(urlIn(output.stderr)!);
  await expectTexts(page.locator('.detail h2'), ['GET /orders']);
  child.kill('SIGTERM');
  expect(await exit).toMatchObject({ status: 0 });
});

test('lets the oldest traces go at its limit, and counts them', async () => {
  const built = (name: string) => readFileSync(join(root, 'dist/viewer', name), 'utf8');
  const feed = createFeed(Infinity);
  const server = await servePage(
    renderPage({ script: built('viewer.js'), style: built('viewer.css') }, 'live'),
    feed,
  );
  const resources = Array.from({ length: 9000 }, (_, id) => resourceWith({ id }));
  for (let start = 0; start < 25; start++) feed.add(traceWith({ name: `GET /${start}`, start, resources }));
  feed.end();
  const page = await openPage(server.url);
  await expectTexts(page.getByRole('banner'), [
    expect.stringMatching(/22 requests.*3 earlier not kept.*has ended/),
  ]);
  await expectTexts(page.locator('.detail h2'), ['GET /3']);
  await server.close();
});
