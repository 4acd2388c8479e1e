import saved from '../fixtures/profile-v1.json';
import type { Profile } from '../model';
import { formatProfile } from './format-profile';

const profile = saved as Profile;

test('shows each group with its lines, and the time that belongs to none', () => {
  expect(formatProfile(profile).split('\n')).toEqual([
    'Profile of 2000.0 ms: 1000.0 ms busy, 1000.0 ms idle',
    '',
    '     cpu  share  requests      p50      p99  name',
    '600.0 ms  60.0%     1,200  12.5 ms  80.0 ms  GET /report tenant=acme',
    '500.0 ms  50.0%                                report.js:12 render',
    '100.0 ms  10.0%                                server.js:5 (anonymous)',
    expect.stringMatching(
      /^200.0 ms  20.0%        30   2.0 ms   4.0 ms  GET \/report tenant=<img src=x>\\\w+\[2J$/,
    ),
    '200.0 ms  20.0%                                report.js:12 render',
    '100.0 ms  10.0%         1                    GET /health',
    '100.0 ms  10.0%                                router/index.js:40 next',
    ' 60.0 ms   6.0%                              (outside any request)',
    ' 40.0 ms   4.0%                              (garbage collection)',
  ]);
});

test('fits a narrow terminal, sums up a long list, and says what is estimated', () => {
  const groups = Array.from({ length: 25 }, () => profile.groups[0]!);
  const text = formatProfile({ ...profile, groups, estimated: 1510 }, { width: 62 });
  expect(Math.max(...text.split('\n').map(({ length }) => length))).toBe(62);
  expect(text).toMatch(/3000.0 ms +19.9% +6,000 +\(5 more\)/);
  expect(text).toContain('10.0% of the busy time');
});
