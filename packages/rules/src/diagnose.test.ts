import {
  diagnose,
  type Block,
  type Evidence,
  type Holder,
  type Leftover,
  type Survivor,
  type Unanswered,
} from './index';

const at = { file: 'a.js', line: 1 };

function verdict(evidence: Partial<Evidence>) {
  return diagnose(evidence)
    .map(({ rule, note }) => (note ? 'note' : rule))
    .join();
}

test.each<[string, Array<Partial<Block>>, string]>([
  ['long and busy', [{}], 'blocked'],
  ['short', [{ duration: 90 }], ''],
  ['long only because the machine was', [{ work: 20 }], ''],
  ['long, perhaps only through the hooks', [{ work: 20, mostWork: 150 }], 'note'],
  ['short even with the hooks', [{ work: 20, mostWork: 60 }], ''],
  ['in doubt once, and certain once', [{ work: 20, mostWork: 150 }, { mostWork: 150 }], 'blocked'],
  ["a library's first call", [{ inLibrary: true }], ''],
  ["a library's every call", [{ inLibrary: true }, { inLibrary: true }], 'blocked'],
  ['too long for any first call', [{ inLibrary: true, duration: 400, work: 400 }], 'blocked'],
])('a block that is %s', (_, stalls, expected) => {
  const blocks = stalls.map((stall) => ({
    ...at,
    request: 'a',
    duration: 150,
    work: 150,
    inLibrary: false,
    ...stall,
  }));
  expect(verdict({ blocks })).toBe(expected);
});

test.each([
  [150, 150, 'starved'],
  [20, 150, 'note'],
  [20, 60, ''],
])('a chain with %d to %d ms of work', (work, mostWork, expected) => {
  expect(verdict({ chains: [{ ...at, request: 'a', duration: 150, work, mostWork }] })).toBe(expected);
});

test.each<[string, Partial<Leftover>, string]>([
  ["a queue's worker, just after its last task", {}, ''],
  ['read', { lateReads: 1 }, 'outlived'],
  ['going on with no request left', { sinceLastRequest: 200 }, 'outlived'],
  ['going on for long, under steady traffic', { sinceEnd: 2000 }, 'outlived'],
  ['an interval', { rearmed: false }, 'outlived'],
])('a pending timer that is %s', (_, fields, expected) => {
  const timer: Leftover = {
    ...at,
    request: 'a',
    kind: 'repeating timer',
    creator: 'user',
    rearmed: true,
    open: true,
    stoppedByOwner: false,
    sinceEnd: 200,
    sinceLastRequest: 5,
    lateReads: 0,
    lastReadAfter: 0,
    unrelatedReads: 0,
  };
  expect(verdict({ leftovers: [{ ...timer, ...fields }] })).toBe(expected);
});

test.each<[Holder['kind'], Holder['creator'], number, boolean, string]>([
  ['promise', 'user', 1, false, 'note'],
  ['promise', 'user', 1, true, 'retained'],
  ['promise', 'user', 2, false, 'retained'],
  ['promise', 'library', 2, true, ''],
  ['promise', 'library', 3, true, 'retained'],
  ['closure', 'user', 3, false, 'note'],
  ['closure', 'user', 20, false, 'retained'],
  ['unknown', 'user', 20, true, 'note'],
])(
  'a %s of the %s that holds %i requests (with data: %s)',
  (kind, creator, length, holdsObjects, expected) => {
    const survivors = Array.from({ length }, (_, index): Survivor => ({
      request: `r${index}`,
      holdsObjects,
      holders: [{ ...at, kind, creator }],
    }));
    expect(verdict({ survivors })).toBe(expected);
  },
);

test.each<[Partial<Unanswered>, boolean, string]>([
  [{}, false, 'unfinished'],
  [{ waited: 50 }, false, ''],
  [{}, true, ''],
  [{ waited: 2000 }, true, 'unfinished'],
  [{ sleeping: true, waited: 2000 }, false, ''],
  [{ clientLeft: true }, false, 'unfinished'],
  [{ clientLeft: true, awaiting: false, waited: 2000 }, false, ''],
  [{ clientLeft: true, awaiting: false, waited: 6000 }, false, 'unfinished'],
])('a request with no answer: %j (interrupted: %s)', (fields, interrupted, expected) => {
  const request = {
    ...at,
    request: 'a',
    name: 'GET /',
    waited: 300,
    clientLeft: false,
    awaiting: true,
    sleeping: false,
  };
  expect(verdict({ unanswered: [{ ...request, ...fields, interrupted }] })).toBe(expected);
});

test('one line gives one finding, with a count and the first few requests', () => {
  const chains = Array.from({ length: 30 }, (_, index) => ({
    ...at,
    request: `r${index}`,
    duration: 200,
    work: 200,
  }));
  const findings = diagnose({ chains });
  expect(findings).toMatchObject([{ rule: 'starved', count: 30 }]);
  expect(findings[0]!.requests).toHaveLength(10);
});
