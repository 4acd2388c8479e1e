import { join } from 'node:path';
import { root } from '#testing/program';
import { outline, resourceWith, traced, traceFixture, traceWith } from '../fixtures/traces';
import { buildReplay, type Queue } from './replay';
import { createLabeller, createStepLabeller } from './step-label';
import type { Trace } from './trace-file';
import { buildTree } from './tree';

/** The steps and queues that the user's code made, by label. */
function story(trace: Trace) {
  const { steps, stateAt } = buildReplay(trace);
  const labelOf = createLabeller(buildTree(trace));
  return steps.flatMap(({ resource }, index) => {
    if (labelOf(resource).internal || (resource === undefined && index > 0)) return [];
    const { loopPhase, queues } = stateAt(index);
    const waiting = Object.entries(queues)
      .map(([queue, entries]) => {
        const labels = entries.map((entry) => labelOf(entry.resource)).filter(({ internal }) => !internal);
        return [queue, labels.map(({ label }) => label)] as const;
      })
      .filter(([, labels]) => labels.length > 0);
    return [{ running: labelOf(resource).label, loopPhase, waiting: Object.fromEntries(waiting) }];
  });
}

test('shows each queue fill and drain', async () => {
  const [trace] = await traced(`
    setImmediate(() => setTimeout(() => require('node:fs').stat('.', () => {}), 2));
    Promise.resolve().then(() => {});
    queueMicrotask(() => {});
    process.nextTick(() => {});`);
  const later = { microtask: ['promise.then', 'queueMicrotask'], check: ['setImmediate'] };
  expect(story(trace!)).toEqual([
    { running: 'top level', loopPhase: 'main', waiting: { nextTick: ['process.nextTick'], ...later } },
    { running: 'process.nextTick', loopPhase: 'main', waiting: later },
    { running: 'promise.then', loopPhase: 'main', waiting: { ...later, microtask: ['queueMicrotask'] } },
    { running: 'queueMicrotask', loopPhase: 'main', waiting: { check: ['setImmediate'] } },
    { running: 'setImmediate', loopPhase: 'check', waiting: { timers: ['setTimeout 2 ms'] } },
    { running: 'setTimeout 2 ms', loopPhase: 'timers', waiting: { 'thread pool': ['fs.stat'] } },
    { running: 'fs.stat', loopPhase: 'poll', waiting: {} },
  ]);
});

test('keeps an await out of the microtask queue until its promise settles', async () => {
  const [trace] = await traced(`
    const { setTimeout: sleep } = require('node:timers/promises');
    (async () => { await sleep(5); })();`);
  expect(story(trace!).map(({ loopPhase, waiting }) => [loopPhase, waiting])).toEqual([
    ['main', { timers: ['setTimeout 5 ms'], promises: ['await setTimeout 5 ms'] }],
    ['timers', { microtask: ['await setTimeout 5 ms'] }],
    ['timers', {}],
  ]);
});

test('drops a cleared timer, and keeps an interval between its runs', async () => {
  const [trace] = await traced(`
    const timer = setTimeout(() => {}, 60_000);
    let runs = 0;
    const interval = setInterval(() => (++runs === 2 ? clearTimeout(timer) : runs === 3 && clearInterval(interval)), 1);
    `);
  const both = ['setInterval 1 ms', 'setTimeout 60 s'];
  expect(story(trace!).map(({ waiting }) => waiting.timers)).toEqual([both, both, [both[0]], undefined]);
});

test('lists I/O in the order in which it was asked for', async () => {
  const [trace] = await traced({ path: join(root, 'examples/event-loop/05-thread-pool.js') });
  const fullest = story(trace!).find(({ waiting }) => waiting['thread pool']?.length === 7)!;
  expect(fullest.waiting['thread pool']).toEqual([
    ...Array(4).fill('crypto.pbkdf2'),
    'fs.stat',
    'zlib.gzip',
    'dns.lookup',
  ]);
  expect(fullest.waiting.OS).toContain('net.connect');
});

test('has each callback at the head of its queue just before it runs', async () => {
  const [trace] = await traced(`
    const { readFile } = require('node:fs/promises');
    const slow = async (n) => (n > 0 ? slow(n - 1) : new Promise((resolve) => setImmediate(resolve)));
    (async () => {
      await Promise.all([slow(3), slow(1).finally(() => {}), Promise.reject(1).catch(() => slow(0))]);
      for (const delay of [3, 1, 2]) setTimeout(() => process.nextTick(queueMicrotask, () => {}), delay);
      await readFile(__filename);
    })();`);
  const { steps, stateAt } = buildReplay(trace!);
  const queued = steps.flatMap(({ resource, phase, before }, index) => {
    // After a long gap, as on a busy machine, a microtask of unknown cause is rightly left out.
    const gap = phase === 'microtask' && before - (steps[index - 1]?.after ?? 0) >= 1;
    if (resource === undefined || phase === 'poll' || gap) return [];
    return [[stateAt(index - 1).queues[phase as Queue][0]?.resource.id, resource.id]];
  });
  expect(queued.length).toBeGreaterThan(30);
  expect(queued.filter(([head, ran]) => head !== ran)).toEqual([]);
});

test("does not queue an await of another request's promise before its time", () => {
  const runs = [{ before: 20, after: 21, phase: 'microtask' as const }];
  const { queues } = buildReplay(
    traceWith({
      runs: [{ before: 0, after: 1, phase: 'poll' }],
      resources: [resourceWith({ type: 'PROMISE', name: 'await', trigger: 99, init: 0.5, runs })],
    }),
  ).stateAt(0);
  expect([queues.microtask.length, queues.promises.length]).toEqual([0, 1]);
});

test("the steps that are not internal are exactly the user's callbacks", async () => {
  const { tree, stdout } = await traceFixture('callbacks.cjs');
  const userSteps = (path: string) =>
    buildReplay(tree(path).trace)
      .steps.map(createStepLabeller(tree(path)))
      .filter(({ internal }) => !internal)
      .map(({ label }) => label);
  expect(userSteps('/queues')).toEqual([
    'request handler',
    'process.nextTick',
    'promise.then',
    'setImmediate',
    'setTimeout 1 ms',
    'fs.readFile',
  ]);
  expect(userSteps('/awaits')).toEqual([
    'request handler',
    'await setTimeout 1 ms',
    'await fs.promises.readFile',
  ]);
  for (const path of ['/queues', '/awaits'])
    expect(stdout.split(path)).toHaveLength(userSteps(path).length + 1);
  expect(userSteps('/caught')).toEqual(['request handler', 'promise.catch']);
  expect(userSteps('/body')).toEqual(['request handler']);
  // Calls that are made deeper than a stack is read stay apart.
  expect(outline(tree('/deep')).slice(0, 2)).toEqual(['raw-body *', ' await setTimeout 1 ms *']);
});
