import { createMatcher } from './destinations';
import { propagate } from './propagate';

// These URLs are only matched, never called.
test.each([
  [' HTTPS://API.Example.test:443/ ', 'https://api.example.test/a', true],
  ['https://api.example.test', 'https://API.example.test.:443/', true],
  ['https://api.example.test', 'http://api.example.test/', false],
  ['https://api.example.test', 'https://api.example.test:8443/', false],
  ['https://api.example.test', 'https://api.example.test.other.test/', false],
  ['https://api.example.test', 'https://api.example.test@other.test/', false],
  ['http://api.test:*', 'http://api.test:81/', true],
  [new URL('http://api.test:81'), 'http://api.test:81/a', true],
  ['api.test', 'https://api.test:81/', true],
  ['api.test:80', 'http://api.test/', true],
  ['api.test:80', 'https://api.test/', false],
  ['*.svc.test', 'http://a.b.svc.test:81/', true],
  ['*.svc.test', 'http://svc.test/', false],
  ['*.svc.test', 'http://mysvc.test/', false],
  ['https://*.svc.test', 'http://a.svc.test/', false],
  ['bücher.test', 'http://xn--bcher-kva.test/', true],
  ['http://[0:0::1]:81', 'http://[::1]:81/', true],
])('%s against %s is %s', (destination, url, matches) => {
  expect(createMatcher([destination])(new URL(url))).toBe(matches);
});

test.each([
  [undefined],
  [''],
  ['*'],
  ['https://a.test/v1'],
  ['a.test,b.test'],
  ['ftp://a.test'],
  ['a*.test'],
  ['a.test:99999'],
  [/a/],
])('refuses %p, and says what it takes', (to) => {
  expect(() => propagate({ to: [to as string] })).toThrow(
    /each entry of "to" must be an origin with no path/,
  );
});

test('a predicate that throws or is async lists nothing, and is reported once', () => {
  const errors = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  const matches = createMatcher([() => JSON.parse(''), (async () => true) as never]);
  expect([matches(new URL('http://a.test')), matches(new URL('http://a.test'))]).toEqual([false, false]);
  expect(errors).toHaveBeenCalledTimes(2);
  errors.mockRestore();
});
