import { createState } from '../../state';
import { measureWork, takeReading } from './work';

test.each([
  [0, 2000],
  [1000, 1000],
  [1800, 0],
])('of a block of 2,000 ms with %d ms of loading, %d ms are work', (loading, work) => {
  const state = createState();
  state.timing.loads.push({ from: 0, to: loading });
  expect(measureWork(state, { start: 0, duration: 2000 }, takeReading(state), false).work).toBe(work);
});

test('processor time from before a block is not its work', () => {
  const state = createState();
  const reading = takeReading(state);
  const longBefore = { ...reading, cpu: reading.cpu - 1e9 };
  expect(measureWork(state, { start: 0, duration: 120, runningShare: 0.25 }, longBefore, true).work).toBe(30);
});

test.each([
  ['a million steps', 1e6, 1000, 988],
  ['steps whose hooks may have taken all of it', 1e8, 1000, 10],
  ['a billion steps', 1e9, 1000, 100],
  ['a billion steps, some of them from before it', 1e9, 4000, 25],
  ['more steps than it could hold', 1e11, 1000, 1000],
])('the work in a block of 1,000 ms with %s', (_, hooks, cpuUsed, expected) => {
  const state = createState();
  const reading = takeReading(state);
  const before = { ...reading, cpu: reading.cpu - cpuUsed };
  state.running.hooks += hooks;
  const { work, mostWork } = measureWork(state, { start: 0, duration: 1000 }, before, false);
  expect(work / expected).toBeCloseTo(1, 1);
  expect(mostWork).toBe(1000);
});

test.each([
  ['code', 700],
  ['starved', 967],
] as const)(
  'in a %s block of 1,000 ms, a guessed cost of 100 ms leaves %d ms of certain work',
  (kind, work) => {
    const state = createState();
    const before = takeReading(state);
    state.running.overhead += 100e6;
    const measured = measureWork(state, { kind, start: 0, duration: 1000 }, before, false);
    expect([measured.work, measured.mostWork].map(Math.round)).toEqual([work, 967]);
  },
);
