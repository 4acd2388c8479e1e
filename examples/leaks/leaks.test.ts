import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check } from '#testing/check';

test.each([
  ['crossed', 'payments.push(customer, () => {'],
  ['lost', 'batch.push(() => {'],
  ['outlived', 'flusher ??= setInterval(flush, 80);'],
  ['retained', 'return Promise.race([shutdown, sleep(5)]);'],
  ['blocked', "const hash = pbkdf2Sync(req.params.customer, 'salt', 600_000, 64, 'sha512');"],
  ['starved', 'process.nextTick(retry, deadline, done);'],
  ['unfinished', 'const release = await lock();'],
])('%s is named at its line, and its twin is clean', async (rule, text) => {
  const file = join(__dirname, rule, 'faulty.js');
  const line =
    readFileSync(file, 'utf8')
      .split('\n')
      .findIndex((source) => source.trim() === text) + 1;

  const faulty = await check(__dirname, [file]);
  expect(faulty.report.findings).toMatchObject([{ rule, file, line }]);
  expect(faulty.status).toBe(1);

  const cured = await check(__dirname, [join(rule, 'cured.js')]);
  expect(cured.report.findings).toEqual([]);
  expect(cured.report.summary.requests).toBe(3);
  expect(cured.status).toBe(0);
});
