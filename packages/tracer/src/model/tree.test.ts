import { traceWith } from './fixtures/build-trace';
import type { Trace } from './trace-file';
import { buildTree, foldedNote, rowNotes, walkRows } from './tree';

const outline = (trace: Trace) =>
  Array.from(walkRows(buildTree(trace).rows), ({ row, depth }) =>
    [
      ' '.repeat(depth) + row.label,
      row.count > 1 && `×${row.count}`,
      row.critical && '*',
      ...rowNotes(row, trace),
      foldedNote(row),
    ]
      .filter(Boolean)
      .join('|'),
  );

const promise = { type: 'PROMISE', caller: 'handler' };

test('the critical path goes through the slower of two waits, and time adds up', () => {
  const trace = traceWith([
    { id: 1, ...promise, name: 'Promise.all', settled: 30.5 },
    { id: 2, delay: 30, ran: [30, 31] },
    { id: 3, delay: 10, ran: [10, 12] },
    { id: 4, ...promise, name: 'await', trigger: 1, ran: [39, 45, 'microtask'] },
  ]);
  expect(outline(trace)).toEqual([
    'setTimeout 10 ms|timers',
    'setTimeout 30 ms|*|timers',
    'await Promise.all|*|microtask|1 promise folded',
  ]);
  expect(buildTree(trace)).toMatchObject({ running: 5, waiting: 35 });
});

test("a call's internal steps fold into it, and it is timed by the user's callback", () => {
  const step = { type: 'FSREQCALLBACK', name: 'file I/O', file: null, line: null };
  const trace = traceWith([
    { id: 1, type: 'FSREQCALLBACK', name: 'fs.readFile', ran: [2, 3, 'poll'] },
    { id: 2, ...step, parent: 1, init: 2.5, ran: [4, 5, 'poll'] },
    { id: 3, parent: 2, init: 4.5, type: 'Immediate', name: 'setImmediate', ran: [39, 41, 'check'] },
    { id: 4, parent: 3, init: 39.5, type: 'TickObject', name: 'console.log', ran: [42, 43, 'nextTick'] },
  ]);
  expect(outline(trace)).toEqual([
    'fs.readFile|*|poll|thread pool|1 internal folded',
    ' setImmediate|*|check|1 internal folded',
  ]);
  expect(buildTree(trace).rows[0]).toMatchObject({ before: 4, after: 5 });
});

test('chains of then and repeats fold, and the awaits of one function are a list', () => {
  const trace = traceWith([
    { id: 1, ...promise, name: 'promise.then', ran: [1, 2, 'microtask'] },
    { id: 2, ...promise, name: 'promise.catch', trigger: 1, ran: [2, 3, 'microtask'] },
    { id: 3, line: 9, ran: [4, 5] },
    { id: 4, line: 9, ran: [5, 6] },
    { id: 5, ...promise, name: 'await', ran: [7, 8, 'microtask'] },
    { id: 6, ...promise, name: 'await', parent: 5, init: 7.5, ran: [9, 10, 'microtask'] },
  ]);
  expect(outline(trace)).toEqual([
    'promise.then|microtask|1 promise folded',
    'setTimeout|×2|timers',
    'await in handler|*|microtask',
    'await in handler|*|microtask',
  ]);
});

test('says what outlives the response, what was cleared, and what blocked', () => {
  const trace = traceWith(
    [
      { id: 1, ran: [2, 122] },
      { id: 2, ran: [200, 201] },
      { id: 3, pending: true },
      { id: 4, settled: 3 },
    ],
    { duration: 122 },
  );
  expect(outline(trace)).toEqual([
    'setTimeout|*|timers|blocked 120 ms',
    'setTimeout|timers|outlives the request',
    'setTimeout|outlives the request',
    'setTimeout|cleared',
  ]);
});

test('a query that an unknown pool held back says when it was sent, and a block in a library has a line', () => {
  const inLibrary = { parent: 1, file: null, line: null };
  const trace = traceWith(
    [
      { id: 1, ...promise, name: 'knex.select', ran: [300, 301, 'microtask'] },
      { id: 2, ...inLibrary, type: 'Operation', init: 300.5, operation: 'SELECT ?', settled: 320 },
      { id: 3, ...inLibrary, type: 'Immediate', init: 300.6, ran: [330, 480, 'check'] },
    ],
    { duration: 480 },
  );
  expect(outline(trace)).toEqual([expect.stringContaining('|OS|blocked 150 ms|sent after 300.3 ms|')]);
  expect(buildTree(trace).marks).toMatchObject([{ rule: 'blocked', line: 1 }]);
});

test('100,000 rows, each inside the last, need no stack', () => {
  const chain = Array.from({ length: 100_000 }, (_, n) => ({
    id: n + 1,
    parent: n || null,
    init: n + 0.5,
    ran: [n + 1.1, n + 1.9] as [number, number],
  }));
  const tree = buildTree(traceWith(chain, { duration: 100_001 }));
  expect([...walkRows(tree.rows)].at(-1)!.depth).toBe(99_999);
  expect(tree.criticalPath).toHaveLength(100_001);
});
