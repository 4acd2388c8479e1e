import { checkScript } from '#testing/check';

const SPIN =
  'for (const from = process.cpuUsage(); process.cpuUsage(from).user < 400_000; ) for (let i = 0; i < 1e6; i++);';

/** `source`, which declares `work`, is on line 2. */
const checkWork = (source: string) =>
  checkScript(`const { run } = require('throughline');
    ${source}
    setTimeout(() => run(work), 300);`);

test('a slow module does not count as a block, and a busy loop does', async () => {
  const { places } = await checkScript(
    `const { run } = require('throughline'); const load = require;
    setTimeout(() => run(() => { load('./slow.js'); setTimeout(() => run(() => {
      ${SPIN}
    }), 300); }), 300);`,
    { 'slow.js': SPIN },
  );
  expect(places).toEqual(['blocked main.js:3']);
});

test.each([
  ['recursion', 'const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)), work = () => fib(41);'],
  [
    'a loop',
    'function work() { let sum = 0; for (let i = 0; i < 6e8; i++) sum += Math.abs(Math.sign(i)); return sum; }',
  ],
])('%s of very many cheap calls is a block', async (_, source) => {
  const { places } = await checkWork(source);
  expect(places).toEqual(['blocked main.js:2']);
});

test('a tight loop that the checker may have made long is a note, which does not fail the run', async () => {
  const { report, status } = await checkWork(
    'const a = { b: { c: { d: { e: 1 } } } }; function work() { let sum = 0; for (let i = 0; i < 1e8; i++) sum += a.b.c.d.e; return sum; }',
  );
  expect(report.findings).toEqual([]);
  expect(report.notes).toMatchObject([
    { rule: 'blocked', line: 2, message: expect.stringContaining('far shorter') },
  ]);
  expect(status).toBe(0);
});

const ROWS = 'const rows = Array(60_000).fill(1), price = async (row) => row;';

test.each([
  [
    'a generator',
    'function* count(n) { while (n--) yield n; } function work() { for (const n of count(2e6)); }',
  ],
  ['an await of each row', `${ROWS} async function work() { for (const row of rows) await price(row); }`],
  [
    'an await until a list is empty',
    `${ROWS} async function work() { while (rows.length > 0) await price(rows.pop()); }`,
  ],
  ['a for await', `${ROWS} async function work() { for await (const row of rows); }`],
])('%s that only the checker makes long is no finding', async (_, source) => {
  expect(await checkWork(source)).toMatchObject({ places: [], status: 0 });
});

test.each([
  [
    'a loop',
    'async function work() { const from = process.cpuUsage(); while (process.cpuUsage(from).user < 400_000) await null; }',
  ],
  [
    'recursion',
    'async function work(from = process.cpuUsage()) { await null; if (process.cpuUsage(from).user < 400_000) void work(from); }',
  ],
])('%s that awaits until a condition holds starves the loop', async (_, source) => {
  expect((await checkWork(source)).places).toEqual(['starved main.js:2']);
});

test("the checker's cost just before a block is not taken off it", async () => {
  const { places } = await checkScript(`const { run } = require('throughline');
    const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
    setTimeout(() => { fib(36); run(() => {
      ${SPIN}
    }); }, 300);`);
  expect(places).toEqual(['blocked main.js:4']);
});
