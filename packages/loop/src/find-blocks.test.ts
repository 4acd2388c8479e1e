import { Scope } from '@throughline/core/internal';
import fc from 'fast-check';
import type { Sample } from './long-turn';
import { findBlocks } from './find-blocks';

const at = (file: string, line = 1) => ({ file, line, column: 1, name: '', awaiting: false });

const find = (...args: Parameters<typeof findBlocks>) =>
  findBlocks(...args).map((block) => ({ ...block, requestId: block.scope?.id, line: block.locate().line }));

/** One turn of callbacks with these lengths, each of its own request, sampled every `step` ms from `first`. */
function sampledTurn(lengths: number[], first: number, step: number) {
  const samples: Sample[] = [];
  let end = 0;
  let time = first;
  for (const [index, length] of lengths.entries()) {
    const scope = new Scope(String(index));
    for (end += length; time < end; time += step) {
      const moment = { at: time, cpu: time };
      const sites = [at('/app/a.js', index + 1), at('node:internal/timers')];
      samples.push({
        ...moment,
        asked: moment,
        inSystemCall: 0,
        churnAt: -1,
        scope,
        callback: index + 1,
        sites,
      });
    }
  }
  return {
    start: { at: 0, cpu: 0 },
    end: { at: end, cpu: end },
    samples,
    hadChurn: false,
    workerPause: { from: 0, to: 0 },
  };
}

test('in any turn, each long callback is blamed once and no short one is', () => {
  const length = fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 80, max: 500 }));
  fc.assert(
    fc.property(fc.array(length, { minLength: 1 }), fc.integer({ min: 5, max: 50 }), (lengths, first) => {
      const blocks = find(sampledTurn(lengths, first, 5), [], 50);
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
  const sample = {
    at: 200,
    cpu,
    asked,
    inSystemCall: 0,
    churnAt: -1,
    scope: new Scope('a'),
    callback: 1,
    sites,
  };
  const turn = {
    start: { at: 0, cpu: 0 },
    end: { at: 201, cpu },
    samples: [sample],
    hadChurn: false,
    workerPause: { from: 0, to: 0 },
  };
  expect(find(turn, collections, 50)).toMatchObject([{ kind, requestId }]);
});

test('a sample that is merely late does not split a callback into two blocks', () => {
  const turn = sampledTurn([300], 25, 15);
  const samples = turn.samples.map((sample, index) => ({
    ...sample,
    sites: sample.sites.slice(0, 1),
    asked: index === 9 ? { at: sample.at - 12, cpu: sample.cpu - 12 } : sample.asked,
  }));
  expect(find({ ...turn, samples }, [], 50)).toMatchObject([{ kind: 'code', duration: 300 }]);
});

test('a request that is seen before and after a crowd is not blamed for the time between', () => {
  const turn = sampledTurn([300], 25, 250);
  const [before, after] = turn.samples;
  const samples = [before!, { ...after!, churnAt: 260 }];
  expect(find({ ...turn, samples, hadChurn: true }, [], 50)).toMatchObject([
    { kind: 'crowded', requestId: undefined },
  ]);
});

test('callbacks a fifth short of the threshold are not blamed, however the samples fall', () => {
  for (let first = 1; first <= 10; first++) {
    const blocks = find(sampledTurn(Array(30).fill(40), first, 10.4), [], 50);
    expect(blocks).toMatchObject([{ kind: 'crowded' }]);
  }
});

test.each([
  ['pause', 160],
  ['crowded', 550],
])('a crowded turn in which the worker was paused is %s, by the CPU used', (kind, cpu) => {
  const turn = { start: { at: 0, cpu: 0 }, end: { at: 560, cpu }, samples: [], hadChurn: true };
  expect(find({ ...turn, workerPause: { from: 50, to: 450 } }, [], 50)).toMatchObject([{ kind }]);
});

test('each callback of 1.1 times the threshold is blamed, wherever it lies among the samples', () => {
  const step = fc.double({ min: 5, max: 14, noNaN: true });
  fc.assert(
    fc.property(step, step, (first, every) => {
      const blocks = find(sampledTurn([55, 300, 55, 55, 55], first, every), [], 50);
      expect(blocks.map(({ requestId }) => requestId)).toEqual(['0', '1', '2', '3', '4']);
    }),
    { seed: 1 },
  );
});

test('a block that was hardly sampled is reported beside one that is blamed', () => {
  expect(find(sampledTurn([60, 200], 55, 10), [], 50)).toMatchObject([
    { requestId: undefined, start: 0 },
    { requestId: '1', kind: 'code' },
  ]);
});

test.each([
  ['emitDestroy', 'a'],
  ['renamed', undefined],
])(
  "a native call that ends a callback, with Node's clean-up named %s, is blamed on %s",
  (name, requestId) => {
    const turn = sampledTurn([201], 200, 10);
    const sites = [{ ...at('node:internal/async_hooks'), name }, at('node:internal/timers')];
    const samples = [{ ...turn.samples[0]!, scope: new Scope('a'), asked: { at: 25, cpu: 25 }, sites }];
    expect(find({ ...turn, samples }, [], 50)).toMatchObject([{ kind: 'native', duration: 201, requestId }]);
  },
);

test.each([
  ['wait', 'code', '0'],
  ['renamed', 'pause', undefined],
])('Atomics.wait in a frame named %s is reported as %s', (name, kind, requestId) => {
  const turn = sampledTurn([200], 25, 10);
  const samples = turn.samples.map((sample) => ({
    ...sample,
    cpu: 0,
    asked: { at: sample.at, cpu: 0 },
    sites: [{ ...at(''), name }, ...sample.sites],
  }));
  expect(find({ ...turn, end: { at: 200, cpu: 0 }, samples }, [], 50)).toMatchObject([{ kind, requestId }]);
});

test.each([
  [15, undefined, ['0']],
  [80, undefined, ['0', undefined, '0']],
  [15, 'other', ['0', '0']],
])(
  'a sample in the middle of a block that is %d ms late, in the context %s, gives %j',
  (late, id, requests) => {
    const scope = id === undefined ? undefined : new Scope(id);
    const turn = sampledTurn([400], 5, 5);
    const moment = { at: 200 + late, cpu: 200 + late };
    const unknown = { ...moment, asked: { at: 200, cpu: 200 }, scope, callback: 0, sites: [] };
    turn.samples = [
      ...turn.samples.filter(({ at }) => at < 200),
      { ...turn.samples[0]!, ...unknown },
      ...turn.samples.filter(({ at }) => at > moment.at),
    ];
    expect(find(turn, [], 50).map(({ requestId }) => requestId)).toEqual(requests);
  },
);
