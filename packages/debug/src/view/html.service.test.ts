import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { listSteps } from '@throughline/tracer/model';
import { root } from '#testing/program';
import {
  expectTexts,
  gridRows,
  openHtml,
  openTitle,
  openTraces,
  press,
  requestNames,
  useBrowser,
} from './fixtures/pages';
import {
  fileOf,
  resourceWith,
  savedFindings,
  savedServer,
  savedTrace,
  traced,
  traceWith,
} from '../../../tracer/src/fixtures/traces';
import { withDigestsAlone } from '../trace/sources';

const lab = join(root, 'examples/event-loop');
const containing = expect.stringContaining;
const openSaved = () =>
  openHtml(['view', savedTrace, '--findings', savedFindings], { 'server.js': savedServer });
const calls = (page: Page) => gridRows(page, 'Waterfall').locator('.label');
const ticks = (page: Page, within: string) => page.locator(`${within} .ruler span`).allTextContents();

useBrowser('Chromium');

describe('the list', () => {
  const marks = [{ rule: 'lost', at: 1, duration: 0, file: null, line: null, message: '', fix: '' }];
  const three = [
    traceWith({ id: 'first-id', name: 'GET /b', start: 0, duration: 9, status: 500 }),
    traceWith({ id: 'second-id', name: 'GET /c', start: 1, duration: 100, marks }),
    traceWith({ id: 'third-id', name: 'POST /a', start: 2, duration: 20, status: null, outcome: 'aborted' }),
  ];

  test('has the name, status, duration and findings of each request, and sorts by each', async () => {
    const page = await openTraces(...three.toReversed());
    await expectTexts(gridRows(page, 'Requests').nth(1).getByRole('gridcell'), [
      '0.00 s',
      'GET /c',
      '200',
      '100.0 ms',
      'lost',
    ]);
    await expectTexts(requestNames(page), ['GET /b', 'GET /c', 'POST /a']);
    for (const [column, order] of [
      ['Duration', 'cab'],
      ['Duration', 'bac'],
      ['Status', 'cba'],
      ['Findings', 'cba'],
      ['Name', 'bca'],
    ] as const) {
      await page.getByRole('button', { name: column }).click();
      await expectTexts(
        requestNames(page),
        order.split('').map((letter) => containing(`/${letter}`)),
      );
    }
  });

  test('searches findings', async () => {
    const page = await openTraces(...three);
    await page.getByRole('searchbox').fill('LOST');
    await expectTexts(requestNames(page), ['GET /c']);
  });

  test('draws only the rows in view of a long list, and reaches the last', async () => {
    const page = await openTraces(
      ...Array.from({ length: 1000 }, (_, start) => traceWith({ name: `GET /${start}`, start })),
    );
    await page.getByRole('grid', { name: 'Requests' }).press('End');
    await expectTexts(openTitle(page), ['GET /999']);
    await expectTexts(requestNames(page).last(), ['GET /999']);
    expect(await requestNames(page).count()).toBeLessThan(100);
  });

  test('says so when nothing was traced', async () => {
    await expectTexts((await openTraces()).getByRole('main'), ['Nothing was traced.']);
  });
});

describe('the waterfall', () => {
  test("has the tree, each row's line and source, and the critical path", async () => {
    const page = await openSaved();
    await expectTexts(calls(page), ['request handler', 'await setTimeout 5 ms', 'fs.stat']);
    const row = gridRows(page, 'Waterfall').nth(1);
    await expectTexts(row.locator('.source-line'), ['server.js:11 await sleep(5);']);
    expect(await row.getByRole('img', { name: 'on the critical path' }).count()).toBe(1);
  });

  test('puts the bars where the times say, also when zoomed', async () => {
    const runs = [{ before: 40, after: 50, phase: 'timers' as const }];
    const page = await openTraces(
      traceWith({ duration: 100, resources: [resourceWith({ init: 10, runs })] }),
    );
    const row = gridRows(page, 'Waterfall').nth(1);
    const box = async (selector: string) => (await row.locator(selector).boundingBox())!;
    const [track, end, wait, run] = await Promise.all([
      box('.zoom-area'),
      box('.end'),
      box('.wait'),
      box('.run'),
    ]);
    const time = (x: number) => Math.round((100 * (x - track.x)) / (end.x - track.x));
    expect([wait.x, run.x, run.x + run.width].map(time)).toEqual([10, 40, 50]);

    await page.mouse.move(run.x, run.y);
    await page.mouse.down();
    await page.mouse.move(run.x + run.width, run.y, { steps: 3 });
    await page.mouse.up();
    await row.locator('.end').waitFor({ state: 'detached' });
    expect((await box('.run')).width / track.width).toBeGreaterThan(0.9);
    await page.getByRole('tabpanel').getByRole('button', { name: 'Reset' }).click();
    expect(await box('.end')).toEqual(end);
  });

  test('opens a folded row', async () => {
    const page = await openSaved();
    await page.getByRole('button', { name: '1 promise and 1 internal folded' }).click();
    await expectTexts(page.locator('.resource .notes'), [
      containing('PROMISE id'),
      containing('Timeout id'),
      containing('PROMISE id'),
    ]);
  });

  test("shows who made a request wait, and that one's findings with their fixes", async () => {
    const page = await openSaved();
    await page
      .getByRole('group', { name: 'Others that held the thread' })
      .getByRole('button', { name: /GET \/report 15\d\.\d ms/ })
      .click();
    await expectTexts(page.getByRole('list', { name: 'Findings' }).getByRole('listitem'), [
      expect.stringMatching(/^blocked at 40.1 ms server\.js:17 for \(const until.*Fix: \w/),
      expect.stringMatching(/^outlived.*Fix: If it is shared/),
      expect.stringMatching(/^crossed.*server\.js:12 stat\(.*Fix: Wrap the callback/),
    ]);
  });
});

test('the loop lane names who held the thread, flags its block, and opens it', async () => {
  const page = await openSaved();
  const lane = page.getByRole('region', { name: 'Event loop' });
  const slice = lane.locator('.slice.other', { hasText: 'GET /report' });
  const [held, flag] = await Promise.all([
    slice.boundingBox(),
    lane.getByTitle(/^blocked in GET \/report/).boundingBox(),
  ]);
  expect(Math.abs(held!.x - flag!.x)).toBeLessThan(3);
  await slice.click();
  await expectTexts(openTitle(page), ['GET /report']);
  await expectTexts(lane.locator('.slice.own span'), ['GET /report']);
});

test("the loop lane flags a finding that falls inside another's time, on a lane for each thread", async () => {
  const mark = { file: null, line: null, message: '', fix: '' };
  const marks = [
    { ...mark, rule: 'blocked', at: 1, duration: 8 },
    { ...mark, rule: 'lost', at: 5, duration: 0 },
  ];
  const page = await openTraces(traceWith({ marks }), traceWith({ thread: 2 }));
  await expectTexts(page.locator('.track-names span'), ['In flight', 'Process 1', '1, worker 2']);
  expect(await page.locator('.overview .lane').first().locator('.flag').count()).toBe(2);
});

describe('the replay', () => {
  const queue = (page: Page, name: string) =>
    page.getByRole('region', { name, exact: true }).locator('li:not(.internal) .label');
  const running = (page: Page) => page.getByRole('region', { name: 'Running' }).locator('b');
  const position = (page: Page) => page.getByText(/^Step \d+ of/);

  test('steps, plays and pauses through the queues', async () => {
    const page = await openHtml(['trace', '--', process.execPath, join(lab, '01-queues.cjs')]);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 600_000);
    await page.getByRole('tab', { name: 'Replay' }).click();
    await expectTexts(running(page), ['top level']);
    await expectTexts(queue(page, 'nextTick queue'), ['process.nextTick']);
    await expectTexts(queue(page, 'Microtask queue'), ['promise.then', 'queueMicrotask']);
    await expectTexts(queue(page, 'Timers'), [containing('setTimeout')]);

    await page.getByRole('button', { name: 'Step' }).click();
    await expectTexts(running(page), ['process.nextTick']);
    await expectTexts(queue(page, 'nextTick queue'), []);
    await page.getByRole('button', { name: 'Play' }).click();
    await page.clock.runFor(1500);
    await page.getByRole('button', { name: 'Pause' }).click();
    await page.clock.runFor(5000);
    await expectTexts(position(page), [containing('Step 3 of')]);

    await gridRows(page, 'Steps').filter({ hasText: 'setImmediate' }).click();
    await expectTexts(page.locator('[aria-current="step"]'), ['check']);
  });

  test.each(readdirSync(lab).filter((name) => /^\d.*\.[cm]?js$/.test(name)))(
    'goes through %s',
    async (name) => {
      const traces = await traced({ path: join(lab, name) });
      const page = await openTraces(...traces);
      await page.getByRole('tab', { name: 'Replay' }).click();
      for (const [index, trace] of traces.entries()) {
        const { length } = listSteps(trace);
        await gridRows(page, 'Requests').nth(index).click();
        await expectTexts(position(page), [`Step 1 of ${length}`]);
        await page.getByRole('grid', { name: 'Steps' }).focus();
        await press(page, ...Array(Math.min(length, 40)).fill('ArrowRight'), 'End');
        await expectTexts(position(page), [`Step ${length} of ${length}`]);
        await expectTexts(running(page), [expect.stringMatching(/\w/)]);
      }
    },
  );
});

test('works from the keyboard alone', async () => {
  const page = await openSaved();
  const whole = await ticks(page, '.overview');
  await press(page, 'Tab', 'Enter', 'Tab', '+', '+');
  await expectTexts(page.locator('header button'), ['Theme: light']);
  expect(await ticks(page, '.overview')).not.toEqual(whole);
  await press(page, '0');
  await expectTexts(page.locator('.overview .ruler span'), whole);

  await press(page, '/');
  await page.keyboard.type('/rep');
  await press(page, 'Enter');
  await expectTexts(openTitle(page), ['GET /report']);
  await press(page, 'Enter', 'ArrowDown', 'ArrowLeft', 'ArrowLeft');
  await expectTexts(calls(page), ['request handler']);
  await press(page, 'ArrowRight', 'ArrowDown');
  await expectTexts(page.getByRole('group', { name: 'Selected row' }), [
    containing('server.js:15 await sleep(40);'),
  ]);
  await press(page, 'Enter');
  await expectTexts(calls(page).nth(3), ['setTimeout 40 ms']);
  await press(page, '+', '+');
  const zoomed = await ticks(page, '.waterfall');
  await press(page, 'Shift+ArrowRight', 'Shift+ArrowRight');
  expect(await ticks(page, '.waterfall')).not.toEqual(zoomed);

  await press(page, ...Array(4).fill('Shift+Tab'), 'Enter', ...Array(3).fill('Tab'), 'Enter');
  await expectTexts(page.getByText(/^Step \d+ of/), [containing('Step 2 of')]);
});

test('follows the colour scheme of the system, or that of its button', async () => {
  const page = await openSaved();
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  const light = await background();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).not.toBe(light);
  await page.getByRole('button', { name: 'Theme' }).click();
  await page.waitForFunction(`getComputedStyle(document.body).backgroundColor === '${String(light)}'`);
});

test('keeps HTML in names, paths, source and findings as text', async () => {
  const html = '</script><!--<script><img src=x onerror="console.log(1)">&amp;$&\u2028';
  const file = '<img src=x>.js';
  const runs = [{ before: 1, after: 2, phase: 'timers' as const }];
  const source = html.replace('\u2028', '');
  const trace = withDigestsAlone(
    traceWith({
      id: html,
      name: html,
      sources: { [`${file}:1`]: source },
      resources: [resourceWith({ type: 'FSREQCALLBACK', name: html, file, runs })],
      marks: [{ rule: html, at: 1, duration: 0, file, line: 1, message: html, fix: html }],
    }),
  );
  const page = await openHtml(['view', 'saved.json'], { 'saved.json': fileOf(trace), [file]: source });
  await expectTexts(requestNames(page), [html]);
  await expectTexts(calls(page).last(), [html]);
  await expectTexts(page.locator('.source-line code').filter({ hasText: 'img' }), [source, source]);
  await page.getByRole('tab', { name: 'Replay' }).click();
  await expectTexts(page.locator('.running b'), [html]);
  expect(await page.locator('img').count()).toBe(0);
});
