import fc from 'fast-check';
import { parseTracestate } from './tracestate';

const members = (count: number) => Array.from({ length: count }, (_, n) => `k${n}=${n}`).join();

test.each([
  ['a=1 \t, \tb=2,,', 'a=1,b=2'],
  ['a=1,a=2', 'a=1'],
  ['0a@@b/*_-= x', '0a@@b/*_-= x'],
  [members(32), members(32)],
  [`${'k'.repeat(256)}=${'v'.repeat(256)}`, `${'k'.repeat(256)}=${'v'.repeat(256)}`],
])('keeps case %#', (header, kept) => {
  expect(parseTracestate(header)?.serialize()).toBe(kept);
});

test.each([
  '',
  'a=1,B=2',
  'a=1,b =2',
  'a=1,@b=2',
  'a=1,b=',
  'a=1,b=2=3',
  'a=1,b=é',
  `a=1,${'k'.repeat(257)}=1`,
  `a=1,b=${'v'.repeat(257)}`,
  members(33),
])('drops case %# whole', (header) => {
  expect(parseTracestate(header)).toBeUndefined();
});

test('a sampler can change it, but cannot make it invalid', () => {
  const state = parseTracestate('a=1,b=2')!;
  expect(state.set('b', '3').serialize()).toBe('b=3,a=1');
  expect(state.set('c', 'x\r\ny').serialize()).toBe('a=1,b=2');
  expect(state.unset('a').serialize()).toBe('b=2');
  expect([state.get('b'), state.get('c')]).toEqual(['2', undefined]);
  expect(parseTracestate(members(32))!.set('new', '1').serialize()).toBe(`new=1,${members(31)}`);
});

test('any valid list comes back as it was', () => {
  const entry = fc.tuple(
    fc.stringMatching(/^[a-z0-9][a-z0-9_*/@-]{0,20}$/),
    fc.stringMatching(/^[ -+\--<>-~]{0,20}[!-+]$/),
  );
  fc.assert(
    fc.property(
      fc.uniqueArray(entry, { selector: ([key]) => key, minLength: 1, maxLength: 32 }),
      (entries) => {
        const list = entries.map((pair) => pair.join('='));
        expect(parseTracestate(list.join(' ,\t'))?.serialize()).toBe(list.join());
      },
    ),
    { seed: 3 },
  );
});

test('whatever comes in, what goes out is fit for a header', () => {
  const junk = fc.string({ unit: fc.constantFrom('a', 'b', '=', ',', ' ', '\n', 'é') });
  fc.assert(
    fc.property(junk, (header) => /^[ -~]*$/.test(parseTracestate(`a=1${header}`)?.serialize() ?? '')),
    { seed: 4, numRuns: 1000 },
  );
});
