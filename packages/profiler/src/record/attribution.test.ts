import type { Group } from './groups';
import { createAttribution } from './attribution';
import type { SampledCode } from './stack-table';
import type { Owner } from './switch-log';

const group = (name: string): Group => ({ name, keys: {}, requests: 0, durations: new Map() });
const inFunction = (frame: number): SampledCode => ({
  kind: 'work',
  frames: [[frame, 1]],
  signature: frame,
  isApplication: true,
});
const [shared, rare] = [inFunction(0), inFunction(1)];
const gc: SampledCode = { kind: 'gc', frames: [[null, 1]], signature: null, isApplication: false };
const idle: SampledCode = { ...gc, kind: 'idle' };

/** Each stretch lasts 10 ms, and has these samples. */
function batch(...stretches: Array<[Owner, ...SampledCode[]]>) {
  const switches = {
    start: 0,
    ends: stretches.map((_, index) => 10 * (index + 1)),
    owners: stretches.map(([owner]) => owner),
  };
  const samples = stretches.flatMap(([, ...codes], index) =>
    codes.map((code, at) => ({ time: 10 * index + 1 + at, code })),
  );
  return [switches, samples] as const;
}

test("an owner's time comes from the log, and its samples share it out", () => {
  const [a, b] = [group('a'), group('b')];
  const attribution = createAttribution();
  attribution.add(...batch([a, shared, gc], [b], ['between', idle], ['outside', rare], [a]));
  expect(attribution.close([a, b])).toMatchObject({
    groups: [{ stacks: [[0, 10]] }, { stacks: [[null, 10]] }],
    outside: [[1, 10]],
    gc: 10,
    idle: 10,
    estimated: 0,
  });
});

test('a request that is still open at the end of a batch gets its group later', () => {
  const request: { group: Group | undefined } = { group: undefined };
  const attribution = createAttribution();
  attribution.add(...batch([request, shared]));
  request.group = group('late');
  attribution.add(...batch([request, rare]));
  expect(Object.fromEntries(attribution.close([request.group]).groups[0]!.stacks)).toEqual({ 0: 10, 1: 10 });
});

test('unwatched time goes to those that just ran the same code, and to nobody if none did', () => {
  const [a, b] = [group('a'), group('b')];
  const attribution = createAttribution();
  const sixteen = (owner: Owner) => Array.from({ length: 16 }, (): [Owner, SampledCode] => [owner, shared]);
  attribution.add(
    ...batch(...sixteen(a), ['unwatched', shared], ...sixteen(b), [
      'unwatched',
      shared,
      shared,
      rare,
      idle,
      gc,
    ]),
  );
  const { groups, ...rest } = attribution.close([a, b]);
  const each = 20 / 6;
  expect(groups.map(({ stacks }) => stacks.reduce((sum, [, cpu]) => sum + cpu, -160))).toEqual([
    expect.closeTo(each),
    expect.closeTo(2 * each),
  ]);
  expect(rest).toMatchObject({
    unattributed: [[1, each]],
    outside: [],
    idle: each,
    gc: each,
    estimated: expect.closeTo(3 * each),
  });
});

test('unwatched time is shared by the time in the log, and not by the luck of the samples', () => {
  const [a, b] = [group('a'), group('b')];
  const attribution = createAttribution();
  attribution.add(...batch([a, shared], [a], [a], [b, shared, shared, shared], ['unwatched', shared]));
  const { groups } = attribution.close([a, b]);
  expect(groups.map(({ stacks }) => stacks.reduce((sum, [, cpu]) => sum + cpu, 0))).toEqual([
    expect.closeTo(37.5),
    expect.closeTo(12.5),
  ]);
});

test('an await that resumed unseen is not taken for work outside any request', () => {
  const attribution = createAttribution();
  attribution.add(...batch(['unknown', rare, idle]));
  expect(attribution.close([])).toMatchObject({ unattributed: [[1, 5]], outside: [], idle: 5 });
});
