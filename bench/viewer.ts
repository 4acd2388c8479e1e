// How long the viewer's page takes to open, and its frame times in use. Needs chromium on the PATH.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { max, median, quantile } from 'simple-statistics';
import { launchChromium } from '#testing/browser';
import { spread } from './spread';

const CLI = join(__dirname, '../dist/debug/cli.js');
const OPENINGS = 5;
const FRAMES = 180;

const scroll = (grid: string): string => `document.querySelector('${grid}').scrollTop += 120`;
const press = (target: string, key: string): string =>
  `document.querySelector('${target}').dispatchEvent(new KeyboardEvent('keydown', { key: ${key} }))`;

/** What is done in each frame, as code for the page. */
const LIST_ACTIONS = {
  'scroll the list': scroll('.request-grid'),
  'open the next request': press('.request-grid', '"ArrowDown"'),
  'zoom the loop lane': press('.overview', 'frame % 20 < 10 ? "+" : "-"'),
};
const WATERFALL_ACTIONS = { 'scroll the waterfall': scroll('.waterfall') };

function throughline(...args: string[]): void {
  execFileSync(process.execPath, [CLI, ...args], { stdio: 'ignore' });
}

/** One trace in which nothing folds: each timer is from a line of its own. */
function oneTrace(size: number): string {
  const resources = Array.from({ length: size }, (_, id) => {
    const runs = [{ before: id + 1, after: id + 1.5, phase: 'timers' }];
    return { id, parent: null, type: 'Timeout', file: 'app.js', line: id + 1, init: id, runs };
  });
  const trace = {
    id: 'a',
    name: 'GET /',
    pid: 1,
    thread: 0,
    start: 0,
    duration: size + 1,
    status: 200,
    resources,
  };
  return JSON.stringify({ version: 1, traces: [trace] });
}

/** The time from navigation until the waterfall has been painted. */
async function open(page: Page, html: string): Promise<number> {
  await page.goto(pathToFileURL(html).href);
  return page.evaluate(`(async () => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector('.waterfall .grid-body [role="row"]'));
    await new Promise(requestAnimationFrame);
    return performance.now();
  })()`);
}

function frameTimes(page: Page, action: string): Promise<number[]> {
  return page.evaluate(`(async () => {
    const times = [];
    for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < ${FRAMES}; frame++) {
      ${action};
      const now = await new Promise(requestAnimationFrame);
      times.push(now - last);
      last = now;
    }
    return times;
  })()`);
}

async function measure(browser: Browser, json: string, actions: Record<string, string>): Promise<void> {
  const html = `${json}.html`;
  throughline('view', json, '--html', html);
  const { traces }: { traces: Array<{ resources: unknown[] }> } = JSON.parse(readFileSync(json, 'utf8'));
  console.log(
    `\nViewer: ${traces.length} requests, ${traces.flatMap(({ resources }) => resources).length} resources`,
  );

  const openings: number[] = [];
  while (openings.length < OPENINGS) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    openings.push(await open(page, html));
    for (const [name, action] of openings.length === OPENINGS ? Object.entries(actions) : []) {
      const times = await frameTimes(page, action);
      const [middle, p95, worst] = [median(times), quantile(times, 0.95), max(times)].map((time) =>
        time.toFixed(1),
      );
      console.log(`  ${name.padEnd(24)}ms a frame: median ${middle}, p95 ${p95}, worst ${worst}`);
    }
    await page.close();
  }
  console.log(`  ${'open'.padEnd(24)}ms: ${spread(openings, 0)}`);
}

export async function benchViewer(): Promise<void> {
  const browser = await launchChromium();
  const folder = mkdtempSync(join(tmpdir(), 'throughline-bench-'));
  const json = join(folder, 'trace.json');
  try {
    throughline('trace', '--json', json, '--', process.execPath, join(__dirname, 'viewer-app.js'));
    await measure(browser, json, LIST_ACTIONS);
    for (const size of [100, 100_000]) {
      writeFileSync(json, oneTrace(size));
      await measure(browser, json, size > 100 ? WATERFALL_ACTIONS : {});
    }
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
