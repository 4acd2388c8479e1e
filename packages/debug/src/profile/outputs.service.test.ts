import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { encodePprof } from '@throughline/profiler';
import type { Profile } from '@throughline/profiler/model';
import { project } from '#testing/program';
import saved from '../../../profiler/src/fixtures/profile-v1.json';
import { expectTexts, inEachBrowser, openPage, press } from '../view/fixtures/pages';
import { openWorkspace } from './fixtures/programs';

// The page's script is there only in the build.
const { profilePage } = require('../../../viewer/dist') as typeof import('@throughline/viewer');

const pprof = (...args: string[]) =>
  execFileSync('go', ['tool', 'pprof', '-unit=ms', ...args], { encoding: 'utf8' });

test("Go's pprof reads the lines and the labels", () => {
  const file = join(project({}), 'p.pb.gz');
  writeFileSync(file, encodePprof(saved as Profile));
  expect(pprof('-tags', file)).toMatch(
    /request: Total 1000.* 800ms.*: GET \/report.* 40ms.*\(garbage collection\).*tenant:.* 600ms.*: acme/s,
  );
  const top = pprof('-top', '-lines', '-tagfocus=tenant=acme', file);
  expect(top).toMatch(
    /Duration: 2s.*\n +500ms .* 500ms .* render \/app\/report\.js:12\n +100ms .* 600ms .*\/app\/server\.js:5\n/s,
  );
});

inEachBrowser(() => {
  function openSaved() {
    const file = join(project({ 'p.html': profilePage(saved as Profile) }), 'p.html');
    return openPage(pathToFileURL(file).href);
  }

  test('the command writes a page and a pprof file of a real run', async () => {
    const { cwd, throughline } = openWorkspace();
    await throughline(
      'profile',
      '--by',
      'role',
      '--html',
      'p.html',
      '--pprof',
      'p.pb.gz',
      process.execPath,
      'threads.cjs',
      'child',
    ).exit;
    const page = await openPage(`${pathToFileURL(join(cwd, 'p.html')).href}#key.role=child`);
    await expectTexts(page.locator('.box[aria-level="2"]'), ['job']);
    expect(pprof('-top', '-tagfocus=role=child', join(cwd, 'p.pb.gz'))).toContain('threads.cjs');
  });

  test('the flame graph has boxes as wide as their time, and filters by route and key', async () => {
    const page = await openSaved();
    const boxes = page.getByRole('treeitem');
    const width = async (name: string) => (await boxes.getByText(name, { exact: true }).boundingBox())!.width;
    expect((await width('render')) / (await width('all'))).toBeCloseTo(0.7);
    await page.getByRole('combobox', { name: 'Route' }).selectOption('GET /report');
    await expectTexts(boxes, ['all', 'GET /report', '(anonymous)', 'render']);
    await expectTexts(page.getByRole('table', { name: 'Lines' }).getByRole('row').nth(1), [
      'report.js:12 render700.0 ms70.0%',
    ]);
    await page.getByRole('button', { name: /tenant=<img src=x>/ }).click();
    await page.getByRole('checkbox').check();
    await page.reload();
    await expectTexts(boxes, ['all', 'GET /report', 'next', '(anonymous)', 'render']);
    await expectTexts(page.getByRole('group', { name: 'Selected box' }), ['all, 200.0 ms, 100.0%']);
    expect(await page.locator('img').count()).toBe(0);
    await page.getByRole('combobox', { name: 'Route' }).selectOption('GET /health');
    await expectTexts(page.locator('.empty'), ['No time matches these filters.']);
  });

  test('the flame graph works from the keyboard alone', async () => {
    const page = await openSaved();
    const selected = page.getByRole('group', { name: 'Selected box' });
    await press(page, ...Array(5).fill('Tab'), 'ArrowDown', 'ArrowRight');
    await expectTexts(selected, ['GET /health, 100.0 ms, 10.0%']);
    await press(page, 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'Enter');
    await expectTexts(selected, ['render report.js:10, 700.0 ms, 70.0%']);
    await expectTexts(page.getByRole('treeitem'), ['all', 'GET /report', '(anonymous)', 'render']);
    await press(page, 'Escape');
    await expectTexts(page.getByRole('treeitem', { name: 'GET /health' }), ['GET /health']);
  });
});
