import fc from 'fast-check';
import { createPacer, createPaces } from './pace';

test('a quiet loop goes from active to idle to dormant, and work makes it active again', () => {
  const pacer = createPacer(50, 0, () => false);
  expect([100, 500, 2000].map(pacer.choose)).toEqual(['active', 'idle', 'dormant']);
  pacer.noteBusy(2000, 10);
  expect(pacer.choose(2000)).toBe('active');
});

test('with a scope open it is never dormant', () => {
  expect(createPacer(50, 0, () => true).choose(60_000)).toBe('idle');
});

test("a library's slow timer is no work, but two turns close together are", () => {
  const pacer = createPacer(50, 0, () => false);
  for (let at = 300; at <= 3000; at += 300) pacer.noteTurn(at, 20);
  expect(pacer.choose(3000)).toBe('dormant');
  pacer.noteTurn(3010, 20);
  expect(pacer.choose(3010)).toBe('active');
});

test.each([
  [50, 400, 1],
  [50, 20_000, 0.01],
  [5, 20_000, 1],
])(
  'with a threshold of %d and %d turns a second, the share of timed turns is about %d',
  (threshold, rate, share) => {
    const pacer = createPacer(threshold, 0, () => true);
    let timed = 0;
    for (let turn = 1; turn <= rate * 5; turn++) {
      const at = (turn * 1000) / rate;
      if (pacer.choose(at) === 'untimed') continue;
      pacer.noteTurn(at, 10);
      timed++;
    }
    expect(timed / (rate * 5)).toBeCloseTo(share, 2);
  },
);

test('the timer alone measures 1.1 times any threshold as a block', () => {
  fc.assert(
    fc.property(fc.integer({ min: 10, max: 100_000 }), (threshold) => {
      expect(createPaces(threshold).untimed.period).toBeLessThanOrEqual(threshold / 10);
    }),
    { seed: 1 },
  );
});
