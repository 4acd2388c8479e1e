import { Scope } from '@throughline/core/internal';
import fc from 'fast-check';
import type { Sample } from './stall';
import { judge } from './verdict';

const at = (file: string, line = 1) => ({ file, line, column: 1, name: '', awaiting: false });

/** One turn of callbacks with these lengths, each of its own request, sampled every `step` ms from `first`. */
function turnOf(lengths: number[], first: number, step: number) {
  const samples: Sample[] = [];
  let end = 0;
  let time = first;
  for (const [index, length] of lengths.entries()) {
    const scope = new Scope(String(index));
    for (end += length; time < end; time += step) {
      const moment = { at: time, cpu: time };
      const sites = [at('/app/a.js', index + 1), at('node:internal/timers')];
      samples.push({ ...moment, asked: moment, asleep: 0, crowdedAt: -1, scope, callback: index + 1, sites });
    }
  }
  return {
    start: { at: 0, cpu: 0 },
    end: { at: end, cpu: end },
    samples,
    crowded: false,
    overslept: { from: 0, to: 0 },
  };
}

test('in any turn, each long callback is blamed once and no short one is', () => {
  const length = fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 80, max: 500 }));
  fc.assert(
    fc.property(fc.array(length, { minLength: 1 }), fc.integer({ min: 5, max: 50 }), (lengths, first) => {
      const blocks = judge(turnOf(lengths, first, 5), [], 50).map(({ block }) => block);
      const long = lengths.flatMap((ms, index) => (ms >= 80 ? [index] : []));
      const blamed = blocks.filter(({ requestId }) => requestId !== undefined);
      expect(blamed.map(({ requestId, line }) => [Number(requestId), line])).toEqual(
        long.map((i) => [i, i + 1]),
      );
      for (const { requestId, duration } of blamed)
        expect(duration).toBeGreaterThanOrEqual(lengths[Number(requestId)]! - 5);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['native', 'a', 200, []],
  ['pause', undefined, 1, []],
  ['gc', undefined, 200, [{ from: 10, to: 195 }]],
])('one late sample means %s, by the CPU used and the collections', (kind, requestId, cpu, collections) => {
  const sites = [at('/app/a.js'), at('/app/a.js')];
  const asked = { at: 25, cpu: cpu / 8 };
  const sample = { at: 200, cpu, asked, asleep: 0, crowdedAt: -1, scope: new Scope('a'), callback: 1, sites };
  const stall = {
    start: { at: 0, cpu: 0 },
    end: { at: 201, cpu },
    samples: [sample],
    crowded: false,
    overslept: { from: 0, to: 0 },
  };
  expect(judge(stall, collections, 50)).toMatchObject([{ block: { kind, requestId } }]);
});

test('a sample that is merely late does not split a callback into two blocks', () => {
  const stall = turnOf([300], 25, 15);
  const samples = stall.samples.map((sample, index) => ({
    ...sample,
    sites: sample.sites.slice(0, 1),
    asked: index === 9 ? { at: sample.at - 12, cpu: sample.cpu - 12 } : sample.asked,
  }));
  expect(judge({ ...stall, samples }, [], 50)).toMatchObject([{ block: { kind: 'code', duration: 300 } }]);
});

test('a request that is seen before and after a crowd is not blamed for the time between', () => {
  const stall = turnOf([300], 25, 250);
  const [before, after] = stall.samples;
  const samples = [before!, { ...after!, crowdedAt: 260 }];
  expect(judge({ ...stall, samples, crowded: true }, [], 50)).toMatchObject([
    { block: { kind: 'crowded', requestId: undefined } },
  ]);
});

test('callbacks a fifth short of the threshold are not blamed, however the samples fall', () => {
  for (let first = 1; first <= 10; first++) {
    const blocks = judge(turnOf(Array(30).fill(40), first, 10.4), [], 50);
    expect(blocks).toMatchObject([{ block: { kind: 'crowded' } }]);
  }
});

test.each([
  ['pause', 160],
  ['crowded', 550],
])('a crowded turn in which the worker overslept is %s, by the CPU used', (kind, cpu) => {
  const stall = { start: { at: 0, cpu: 0 }, end: { at: 560, cpu }, samples: [], crowded: true };
  expect(judge({ ...stall, overslept: { from: 50, to: 450 } }, [], 50)).toMatchObject([{ block: { kind } }]);
});
