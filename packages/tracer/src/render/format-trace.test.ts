import { stripVTControlCharacters } from 'node:util';
import { detectTerminal, displayWidth } from '@throughline/probe';
import { traceWith } from '../model/fixtures/build-trace';
import { formatTrace } from './format-trace';

const trace = traceWith(
  [
    { id: 14, type: 'FSREQCALLBACK', name: 'fs.readFile', init: 0.4, ran: [1.9, 2.1, 'poll'] },
    { id: 22, name: 'setInterval', delay: 5000, init: 0.9, pending: true },
    { id: 15, parent: 14, delay: 37, init: 2, ran: [39, 40] },
  ],
  { dropped: 3 },
);

test('draws the tree', () => {
  expect(formatTrace(trace, { cwd: '/app' })).toBe(
    [
      'GET /orders/:id  200  request 7f3a  40.0 ms: ≥ 2.2 running, ≤ 37.8 waiting',
      '                                      init  before  after  wait   phase',
      '├─ fs.readFile          orders.js:14   0.4     1.9    2.1   1.5 * poll, thread pool',
      '│  └─ setTimeout 37 ms  orders.js:15   2.0    39.0   40.0  37.0 * timers',
      '└─ setInterval 5 s      orders.js:22   0.9       -      -     -   outlives the request',
      '* critical path',
      'outlived at 0.9 ms, orders.js:22: A repeating timer that request 7f3a made goes on under its name, after the request has ended. Fix: If it is shared, make it inside detach(() => ...). If not, stop it when the request ends, or move the work into background().',
      '3 resources and runs dropped: the trace reached its size limit.',
    ].join('\n'),
  );
});

test.each([20, 60, 80])('fits %i columns, with wide characters too', (width) => {
  const wide = traceWith(
    [{ id: 1, name: '注文'.repeat(50), type: 'ZLIB', file: `/${'在庫/'.repeat(40)}a.js`, ran: [1, 70] }],
    {
      name: `GET /${'x'.repeat(300)}`,
    },
  );
  for (const raw of [false, true]) {
    const lines = [trace, wide].flatMap((each) => formatTrace(each, { width, raw }).split('\n'));
    expect(Math.max(...lines.map(displayWidth))).toBeLessThanOrEqual(width);
  }
  expect(displayWidth('注文')).toBe(4);
});

test('a narrow terminal keeps the words that matter', () => {
  const lines = formatTrace(trace, { cwd: '/app', width: 82 }).split('\n');
  expect(lines.find((line) => line.includes('fs.readFile'))).toMatch(/ poll, thread pool$/);
  expect(lines.find((line) => line.includes('setInterval'))).toMatch(/ outlives$/);
});

test('what a row waits for is beside it, or below it where that does not fit', () => {
  const operation = 'SELECT * FROM orders WHERE id = $1';
  const query = traceWith([
    { id: 1, type: 'Operation', name: 'pg.query', operation, queued: 12, settled: 30 },
  ]);
  expect(formatTrace(query)).toContain(`OS, queued 12.0 ms  ${operation}`);
  expect(formatTrace(query, { width: 80 })).toContain(`OS, queued 12.0 ms\n      ${operation}`);
});

test("users' text stays text", () => {
  const bad = 'a\n\x1b[2J\u202e';
  const mark = { rule: bad, at: 1, duration: 1, file: bad, line: 1, message: bad, fix: bad };
  const hostile = traceWith(
    [{ id: 1, type: bad, name: 'await', caller: bad, file: bad, operation: bad, ran: [1, 2] }],
    {
      keys: { [bad]: bad },
      id: bad,
      name: bad,
      path: bad,
      marks: [mark],
    },
  );
  for (const raw of [false, true]) {
    const text = formatTrace(hostile, { raw });
    expect(text).toContain('a\\n\\u001b[2J\\u202e');
    for (const unsafe of ['\x1b', '\u202e', 'a\n']) expect(text).not.toContain(unsafe);
  }
});

test('colour changes no text, and a pipe gets none', () => {
  expect(formatTrace(trace, { color: true })).toContain('\x1b[');
  expect(stripVTControlCharacters(formatTrace(trace, { color: true }))).toBe(formatTrace(trace));
  expect(detectTerminal({} as never)).toMatchObject({ width: Infinity, color: false });
});

test('a long tree is cut short, and says so', () => {
  const text = formatTrace(traceWith(Array.from({ length: 250 }, (_, id) => ({ id }))));
  expect(text.split('\n')).toHaveLength(203);
  expect(text).toContain('50 more rows');
});
