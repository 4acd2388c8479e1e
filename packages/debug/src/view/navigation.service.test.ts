import type { Locator, Page } from 'playwright-core';
import { resourceWith, traceWith } from '../../../tracer/src/fixtures/traces';
import {
  expectTexts,
  gridRows,
  inEachBrowser,
  openPage,
  openTitle,
  openTraces,
  press,
  requestNames,
} from './fixtures/pages';

const containing = expect.stringContaining;
const timers = [1, 2, 3, 4].map((id) =>
  resourceWith({
    id,
    line: id,
    delay: id * 10,
    file: '/app/src/orders.js',
    runs: [{ before: id * 10, after: id * 10 + 1, phase: 'timers' }],
  }),
);
const request = (name: string, fields = {}) =>
  traceWith({ name, duration: 50, resources: timers, ...fields });
const step = (page: Page) => page.getByText(/^Step \d+ of/);
const selectedRow = (page: Page) => page.getByRole('group', { name: 'Selected row' });
const address = (page: Page) => page.evaluate<string>('location.href');
/** The texts that an ellipsis or an edge cuts short. */
const cutTexts = (locator: Locator) =>
  locator.evaluateAll((all) =>
    all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
  );

inEachBrowser(() => {
  test('reload and a link bring back the request, row, search, sort and zoom, and the tab', async () => {
    // Ids repeat, so the id alone cannot name the request.
    const page = await openTraces(
      request('GET /a', { start: 1 }),
      request('GET /b', { start: 2, duration: 60 }),
      request('POST /c', { start: 3 }),
    );
    const ticks = (of: Page) => of.locator('.ruler span');
    const whole = await ticks(page).allTextContents();
    await page.getByRole('searchbox').fill('get');
    await page.getByRole('button', { name: 'Duration' }).click();
    await requestNames(page).getByText('GET /b').click();
    await gridRows(page, 'Waterfall').nth(2).locator('.label').click();
    for (const button of await page.getByRole('button', { name: 'Zoom in' }).all()) await button.click();
    const zoomed = await ticks(page).allTextContents();
    expect(zoomed).not.toEqual(whole);

    await page.reload();
    for (const shown of [page, await openPage(await address(page))]) {
      await expectTexts(requestNames(shown), ['GET /b', 'GET /a']);
      expect(await shown.getByRole('searchbox').inputValue()).toBe('get');
      await expectTexts(openTitle(shown), ['GET /b']);
      await expectTexts(selectedRow(shown), [containing('setTimeout 20 ms')]);
      await expectTexts(ticks(shown), zoomed);
    }
    await page.bringToFront();
    await page.getByRole('tab', { name: 'Replay' }).click();
    await press(page, 'End');
    await page.reload();
    await expectTexts(step(page), ['Step 4 of 4']);
  });

  test('Back and Forward go through requests and tabs, and a typed search is one step', async () => {
    const page = await openTraces(request('GET /a', { id: 'a' }), request('GET /b', { id: 'b' }));
    await requestNames(page).nth(1).click();
    await page.getByRole('tab', { name: 'Replay' }).click();
    await page.getByRole('searchbox').pressSequentially('nothing');
    await expectTexts(requestNames(page), []);
    await page.evaluate('history.back()');
    await expectTexts(requestNames(page), ['GET /a', 'GET /b']);
    await page.evaluate('history.back()');
    await expectTexts(page.getByRole('tab', { selected: true }), ['Waterfall']);
    await page.evaluate('history.back()');
    await expectTexts(openTitle(page), ['GET /a']);
    await page.evaluate('history.forward()');
    await expectTexts(openTitle(page), ['GET /b']);
  });

  test('a typed address opens a request by its id, says when there is none, and survives nonsense', async () => {
    const page = await openTraces(request('GET /a', { id: 'a' }), request('GET /b', { id: 'b' }));
    await page.evaluate("location.hash = 'request=b&zoom=x_%&loop=9_-1&row=nope&sort=constructor&tab=7'");
    await expectTexts(openTitle(page), ['GET /b']);
    await expectTexts(selectedRow(page), [containing('request handler')]);
    await page.evaluate("location.hash = 'request=gone'");
    await expectTexts(page.locator('main .empty'), [containing('not in the page')]);
  });

  test('the address ends up right after more changes than a browser allows', async () => {
    const page = await openTraces(
      ...Array.from({ length: 400 }, (_, id) => request(`GET /${id}`, { id: `${id}` })),
    );
    await page.evaluate(`(async () => {
      for (let count = 0; count < 300; count++) {
        document.querySelector('.request-grid').dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown' }));
        await new Promise((resolve) => setTimeout(resolve));
      }
    })()`);
    await expectTexts(openTitle(page), ['GET /300']);
    for (let tries = 0; !(await address(page)).includes('request=300'); tries++)
      expect(tries).toBeLessThan(2000);
  });

  test('sorting and searching show the top of the result', async () => {
    const page = await openTraces(
      ...Array.from({ length: 500 }, (_, start) =>
        traceWith({ name: `GET /${start}`, start, duration: start }),
      ),
    );
    const grid = page.getByRole('grid', { name: 'Requests' });
    const scrolled = () => grid.evaluate((element) => element.scrollTop);
    await grid.press('End');
    expect(await scrolled()).toBeGreaterThan(0);
    await page.getByRole('button', { name: 'Duration' }).click();
    await expectTexts(requestNames(page).first(), ['GET /499']);
    expect(await scrolled()).toBe(0);
    await grid.press('End');
    await page.getByRole('searchbox').fill('get 3');
    await expectTexts(requestNames(page).first(), ['GET /493']);
    expect(await scrolled()).toBe(0);
  });

  test('search takes URLs, accents and fields, puts exact matches first, and says when nothing matches', async () => {
    const page = await openTraces(
      traceWith({ id: 'first-id', name: 'GET /orders/500', path: '/orders/500' }),
      traceWith({ id: 'second-id', name: 'PUT /orders/5', path: '/orders/5', status: 500 }),
      traceWith({ id: 'third-id', name: 'GET /users/:name', path: '/users/Jos%C3%A9', status: 503 }),
      traceWith({ name: 'GET /100%', path: '/100%', status: null, outcome: 'aborted' }),
    );
    const [many, five, user, broken] = ['GET /orders/500', 'PUT /orders/5', 'GET /users/:name', 'GET /100%'];
    for (const [search, found] of [
      ['https://shop.test/orders/5?page=2#top', [five, many]],
      ['José', [user]],
      ['localhost:3000/orders/500/', [many]],
      ['JOSE\u0301', [user]],
      ['status:500', [five]],
      ['/users/jos%c3%a9', [user]],
      ['Status: 5xx', [five, user]],
      ['status:aborted', [broken]],
      ['500', [five, many]],
      ['100%', [broken]],
      [' get  /Orders ', [many]],
      ['THIRD', [user]],
      ['(', []],
    ] as const) {
      await page.getByRole('searchbox').fill(search);
      await expectTexts(requestNames(page), [...found]);
    }
    await expectTexts(page.locator('.request-grid .empty'), ['No request matches “(”.']);
  });

  test('route names are whole at 1,024 px, Replay at 960 px, and times are there at 800 px', async () => {
    const routes = ['', '/:id/line-items', '/:id/shipments/:shipmentId'].map(
      (end) => `GET /api/v1/orders${end}`,
    );
    const page = await openTraces(...routes.map((name) => request(name)));
    await page.setViewportSize({ width: 1024, height: 768 });
    await expectTexts(requestNames(page), routes);
    expect(await cutTexts(requestNames(page).locator('span'))).toEqual([]);

    await page.setViewportSize({ width: 800, height: 768 });
    await gridRows(page, 'Waterfall').nth(2).locator('.label').click();
    expect(await selectedRow(page).innerText()).toContain('init 0.0, before 20.0, after 21.0 ms');

    await page.setViewportSize({ width: 960, height: 768 });
    await page.getByRole('tab', { name: 'Replay' }).click();
    await expectTexts(page.locator('.queue .label').first(), ['setTimeout 20 ms']);
    expect(await cutTexts(page.locator('.steps [role="gridcell"], .queue li > span, .replay > *'))).toEqual(
      [],
    );
  });

  test("Replay's keys work wherever the focus is, but for the search box", async () => {
    const page = await openTraces(request('GET /a'));
    for (const target of [
      page.getByRole('tab', { name: 'Replay' }),
      page.getByRole('button', { name: 'Back' }),
      page.getByRole('region', { name: 'Running' }),
      openTitle(page),
      requestNames(page),
    ]) {
      await target.click();
      await press(page, 'ArrowRight', 'ArrowRight', 'ArrowLeft');
      await expectTexts(step(page), ['Step 2 of 4']);
      await press(page, 'Space');
      await expectTexts(page.locator('.play'), ['Pause']);
      await press(page, 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
      await expectTexts(step(page), ['Step 1 of 4']);
    }
    await press(page, '/', 'Space', 'ArrowRight', 'a');
    expect(await page.getByRole('searchbox').inputValue()).toBe(' a');
    await expectTexts(step(page), ['Step 1 of 4']);
  });
});
