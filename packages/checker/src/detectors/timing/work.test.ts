import { createState } from '../../state';
import { measureWork, takeReading } from './work';

test.each([
  [0, 2000],
  [1000, 1000],
  [1800, 0],
])('of a block of 2,000 ms with %d ms of loading, %d ms are work', (loading, work) => {
  const state = createState();
  state.timing.loads.push({ from: 0, to: loading });
  expect(measureWork(state, { start: 0, duration: 2000 }, takeReading(state), false)).toBe(work);
});

test('processor time from before a block is not its work', () => {
  const state = createState();
  const reading = takeReading(state);
  const longBefore = { ...reading, cpu: reading.cpu - 1e9 };
  expect(measureWork(state, { start: 0, duration: 120, runningShare: 0.25 }, longBefore, true)).toBe(30);
});
