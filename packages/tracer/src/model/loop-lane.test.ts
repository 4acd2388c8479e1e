import fc from 'fast-check';
import { traceWith } from '../fixtures/traces';
import { findThreadHolders, findLane, loopLanes } from './loop-lane';
import { listSteps } from './steps';
import type { Trace } from './trace-file';

function holder(id: string, times: Array<[number, number]>, fields: Partial<Trace> = {}) {
  const runs = times.map(([before, after]) => ({ before, after, phase: 'poll' as const }));
  const trace = traceWith({ id, start: 0, duration: 100, runs, ...fields });
  return { trace, steps: listSteps(trace), marks: trace.marks };
}

test("gives the thread to the inner request, where one request's callback calls another's", () => {
  const [lane] = loopLanes([holder('outer', [[0, 10]]), holder('inner', [[1, 3]], { start: 2 })]);
  expect(lane!.slices.map(({ holder: { trace }, from, until }) => [trace.id, from, until])).toEqual([
    ['outer', 0, 3],
    ['inner', 3, 5],
    ['outer', 5, 10],
  ]);
});

test('names who held the thread while a request was in flight, and nobody from another thread', () => {
  const slow = holder('slow', [[0, 1]], { start: 10, duration: 50 });
  const lanes = loopLanes([
    slow,
    holder('brief', [
      [0, 5],
      [12, 14],
    ]),
    holder('long', [[20, 90]]),
    holder('worker', [[0, 100]], { thread: 1 }),
    holder('process', [[0, 100]], { pid: 2 }),
  ]);
  expect(lanes).toHaveLength(3);
  const held = findThreadHolders(slow.trace, findLane(slow.trace, lanes)!);
  expect(held.map(({ holder: { trace }, time }) => [trace.id, time])).toEqual([
    ['long', 40],
    ['brief', 2],
  ]);
});

test('covers each busy moment exactly once, however runs overlap', () => {
  const span = fc
    .tuple(fc.nat(50), fc.nat(20))
    .map(([from, length]): [number, number] => [from, from + length]);
  const covers = fc.property(fc.array(span, { minLength: 1 }), (spans) => {
    const { slices } = loopLanes(spans.map((times, index) => holder(`${index}`, [times])))[0]!;
    for (let time = 0.5; time < 70; time++) {
      const busy = spans.some(([from, until]) => from < time && time < until);
      expect(slices.filter(({ from, until }) => from < time && time < until)).toHaveLength(Number(busy));
    }
  });
  fc.assert(covers, { seed: 7, numRuns: 50 });
});
