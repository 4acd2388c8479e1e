import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileOf, resourceWith, traceWith } from '../../../tracer/src/fixtures/traces';
import {
  expectTexts,
  gridRows,
  inEachBrowser,
  openHtml,
  openTitle,
  openTraces,
  requestNames,
} from './fixtures/pages';

const containing = expect.stringContaining;

inEachBrowser(() => {
  test('shows what each row waits for and how long, an N+1, and the keys', async () => {
    const page = await openHtml(['trace', '--keys', 'tenant', '--', process.execPath, 'shop.cjs'], {
      'shop.cjs': readFileSync(join(__dirname, 'fixtures/shop.cjs'), 'utf8'),
    });
    await expectTexts(page.locator('.detail .keys'), ['tenant=acme']);
    const row = (operation: string) =>
      gridRows(page, 'Waterfall')
        .filter({ has: page.locator('.operation', { hasText: operation }) })
        .last();
    expect(Number(await row('/stock').locator('.wait-time').textContent())).toBeGreaterThan(390);
    expect(await row('/items').locator('.bars .wait').count()).toBeGreaterThan(6);
    await expectTexts(
      page.getByRole('list', { name: 'Findings' }).getByRole('listitem').filter({ hasText: 'N+1' }),
      [expect.stringMatching(/shop\.cjs:\d+.*12 /)],
    );

    for (const [search, found] of [
      ['Tenant:ACME', 1],
      ['tenant=acm', 0],
      ['/prices', 1],
    ] as const) {
      await page.getByRole('searchbox').fill(search);
      await expectTexts(requestNames(page), Array(found).fill('GET /orderstenant=acme'));
    }
  });

  test("tells time in a pool's queue from the query, and keeps both at 800 px", async () => {
    const runs = [{ before: 40, after: 41, phase: 'poll' as const }];
    const operation = 'SELECT * FROM orders WHERE id = $1';
    const resources = [resourceWith({ type: 'TCPWRAP', name: 'pg.query', operation, queued: 12, runs })];
    const page = await openTraces(traceWith({ duration: 50, resources }));
    await page.setViewportSize({ width: 800, height: 900 });
    const row = gridRows(page, 'Waterfall').last();
    expect(await row.innerText()).toMatch(
      /pg\.query.*40\.0.*queued 12\.0 ms.*SELECT \* FROM orders WHERE id = \$1/s,
    );
  });

  test('a request that arrived during a block leads to the request that held the thread', async () => {
    const block = { request: { id: 'b', name: 'GET /report' }, file: '/app/report.js', line: 9 };
    const page = await openTraces(
      traceWith({
        id: 'b',
        name: 'GET /report',
        start: 0,
        duration: 200,
        runs: [{ before: 0, after: 200, phase: 'poll' }],
      }),
      traceWith({
        name: 'GET /health',
        start: 201,
        duration: 1,
        delayedBy: { at: -201, duration: 200, ...block },
      }),
    );
    await requestNames(page).getByText('GET /health').click();
    await expectTexts(page.getByRole('list', { name: 'Findings' }), [
      expect.stringMatching(/delayed.*report\.js:9/),
    ]);
    await page.getByRole('button', { name: 'GET /report 200.0 ms' }).click();
    await expectTexts(openTitle(page), ['GET /report']);
  });

  test('lists a finding that fits no request by itself, as text', async () => {
    const finding = {
      rule: 'crossed',
      file: '/app/pool.js',
      line: 7,
      requests: ['elsewhere'],
      count: 1,
      message: '<img src=x>',
      fix: 'Bind it.',
    };
    const page = await openHtml(['view', 'saved.json', '--findings', 'findings.json'], {
      'saved.json': fileOf(traceWith({})),
      'findings.json': JSON.stringify({ version: 1, findings: [finding] }),
    });
    await expectTexts(page.getByRole('list', { name: 'Findings without a request' }), [
      expect.stringMatching(/^crossed \/app\/pool\.js:7.*<img src=x>Fix: Bind it\.$/),
    ]);
    await expectTexts(page.getByRole('banner'), [containing('1 finding')]);
    await expectTexts(gridRows(page, 'Requests').locator('.finding'), []);
  });
});
