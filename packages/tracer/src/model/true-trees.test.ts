// The trees of a real server. Each wait has a lower bound alone, as a busy machine can stretch any.
import { allRows, outline, traceFixture } from '../fixtures/traces';
import { findThreadHolders, loopLanes } from './loop-lane';
import { buildReplay, type Queue } from './replay';
import { createLabeller, createStepLabeller } from './step-label';
import { buildTree, type Tree } from './tree';

let shapes: Awaited<ReturnType<typeof traceFixture>>;
beforeAll(async () => void (shapes = await traceFixture('shapes.cjs')));

/** Without the first row, which is the await of the route. */
const routeOutline = (path: string) =>
  outline(shapes.tree(path))
    .slice(1)
    .map((line) => line.slice(1));
const rowsNamed = (path: string, label: string) =>
  allRows(shapes.tree(path)).filter((row) => row.label === label);

/** The labels in a queue after each step. */
function queueAtEachStep(tree: Tree, queue: Queue): string[][] {
  const { steps, stateAt } = buildReplay(tree.trace);
  const describe = createLabeller(tree);
  return steps.map((_, index) =>
    stateAt(index).queues[queue].map(({ resource }) => describe(resource).label),
  );
}

test('the path goes through the work that a call did before a shared connection answered it', () => {
  expect(routeOutline('/hand-over')).toEqual([
    'await save *',
    ' new Promise *',
    '  await hash *',
    '   setTimeout 80 ms *',
    '  promise.then *',
  ]);
});

test('and not through work that only ran beside it', () => {
  expect(routeOutline('/beside')).toEqual([
    'setTimeout 20 ms',
    'await Promise.all *',
    ' setTimeout 30 ms',
    ' new Promise *',
  ]);
  expect(routeOutline('/started-early').sort()).toEqual([
    'await pooled *',
    'await setTimeout 20 ms',
    'new Promise *',
  ]);
});

test('the path goes through a function that returns a promise', () => {
  expect(routeOutline('/returned')).toEqual(['await late *', ' await setTimeout 60 ms *']);
  expect(routeOutline('/forwarded')).toEqual([
    'await Promise.all *',
    ' forward',
    '  setTimeout 10 ms',
    ' forward *',
    '  setTimeout 150 ms *',
  ]);
});

test('two awaits on one line have a row each', () => {
  expect(routeOutline('/one-line')).toEqual(['await setTimeout 5 ms ×3 *', 'await setTimeout 50 ms ×3 *']);
});

test('a for await names the generator as what it waits for', () => {
  expect(rowsNamed('/generator', 'await generator.next')).toMatchObject([{ count: 2 }]);
});

test("a callback that Node runs in a tick is named after the user's call", () => {
  const tree = shapes.tree('/zip');
  const labels = tree.steps.map(createStepLabeller(tree)).map(({ label }) => label);
  expect(labels).toContain('callback of zlib.gzip');
});

test("a loop's calls are under its await, the first one too", () => {
  expect(routeOutline('/loop')).toEqual([
    'await setTimeout 5 ms *',
    'await findById ×12 *',
    ' await fs.promises.readFile ×12 *',
  ]);
  expect(shapes.tree('/loop').marks.map(({ rule }) => rule)).not.toContain('N+1');
});

test('a folded row has a wait for each call, and not the time between them', () => {
  const [short] = rowsNamed('/alternating', 'await setTimeout 5 ms');
  const [long] = rowsNamed('/alternating', 'await setTimeout 150 ms');
  expect(short!.waits).toHaveLength(3);
  for (const [index, { before }] of short!.waits.entries())
    expect(before).toBeLessThan(long!.waits[index]!.init);
  expect(long!.wait).toBeGreaterThan(440);
  expect(short!.wait! + long!.wait!).toBeLessThan(shapes.tree('/alternating').trace.duration);
});

test('each fetch on a kept-alive socket is on the path, with its own wait', () => {
  const fetches = rowsNamed('/in-turn', 'await fetch');
  expect(fetches.map(({ critical }) => critical)).toEqual([true, true, true]);
  expect(fetches[1]!.criticalWait).toBeGreaterThan(250);
  expect(fetches[0]!.before).toBeLessThan(fetches[1]!.init);
});

test('of two calls in a Promise.all, the slow one has its own row and the star', () => {
  // Reading the body has a row too if the machine is busy enough to make it slow.
  expect(routeOutline('/together').filter((line) => !line.includes('response.json'))).toEqual([
    'await Promise.all *',
    ' api',
    '  await fetch',
    ' api *',
    '  await fetch *',
  ]);
  expect(rowsNamed('/together', 'await fetch')[1]!.wait).toBeGreaterThan(395);
});

test('a row says what it calls, and no output holds a value', () => {
  const upstream = expect.stringMatching(/^GET http:\/\/127\.0\.0\.1:\d+\/upstream\/…$/);
  expect(rowsNamed('/in-turn', 'await fetch')[0]!.operation).toEqual(upstream);
  expect(routeOutline('/get')).toEqual(['new Promise *', ' http.get *']);
  expect(rowsNamed('/get', 'http.get')[0]!.operation).toEqual(upstream);
  expect(shapes.stderr).toMatch(/await fetch .* GET http:\/\/127\.0\.0\.1:\d+\/upstream\/…\n/);
  expect(shapes.stderr + JSON.stringify(shapes.traces)).not.toContain('secret');
});

test('an N+1 is marked with its count, its time and its line, and three calls are none', () => {
  const [row] = rowsNamed('/n-plus-one', 'await fetch');
  expect(row!.marks.filter(({ rule }) => rule === 'N+1')).toMatchObject([
    { line: row!.line, message: expect.stringMatching(/6 times, for [\d.]+ ms in all: GET http/) },
  ]);
  expect(shapes.stderr.match(/^N\+1 at /gm)).toHaveLength(1);
});

test("Replay's queues hold each of many timers, and each fetch while it waits", () => {
  const timers = queueAtEachStep(shapes.tree('/guarded'), 'timers');
  expect(timers[0]!.filter((label) => label === 'setTimeout 60 s')).toHaveLength(40);
  expect(timers.at(-1)).not.toContain('setTimeout 60 s');

  const counts = queueAtEachStep(shapes.tree('/in-turn'), 'OS').map(
    (labels) => labels.filter((label) => label.startsWith('fetch: GET')).length,
  );
  expect(counts.join('').replace(/(.)\1+/g, '$1')).toMatch(/^0?101010$/);
});

test('many requests end with a table by route', () => {
  const table = shapes.stderr.slice(shapes.stderr.lastIndexOf('\n\n') + 2);
  expect(table).toMatch(/^route +count +p50 +p99 +running +waiting +waited most at\n/);
  expect(table).toMatch(/^GET \/upstream\/:id +12( +[\d.]+){4} {2}shapes\.cjs:\d+ /m);
  const [{ line } = { line: 0 }] = rowsNamed('/alternating', 'await setTimeout 150 ms');
  expect(table).toMatch(
    new RegExp(`^GET /alternating +1 .* shapes\\.cjs:${line} +\\d+% +await setTimeout 150 ms$`, 'm'),
  );
});

test('a request that arrives during a block points to it, and those that come later do not', async () => {
  const { traces, tree, stderr } = await traceFixture('blocked.cjs');
  const { trace } = tree('/victim');
  expect(trace.delayedBy).toMatchObject({ request: { id: 'blocker', name: 'GET /slow' } });
  expect(trace.delayedBy!.duration).toBeGreaterThan(245);
  expect(stderr).toMatch(/^delayed at .* just after GET \/slow \(blocker\) held the event loop for \d+ ms/m);
  const [holder] = findThreadHolders(trace, loopLanes(traces.map(buildTree))[0]!);
  expect(holder!.holder.trace.id).toBe('blocker');
  for (const path of ['/same-connection', '/later'])
    expect(tree(path).trace.delayedBy?.request?.id).not.toBe('blocker');
});
