import fc from 'fast-check';
import { createQueryRedactor } from './query';

test.each([
  ['page=2&code=abc', 'page=REDACTED&code=REDACTED'],
  ['a=1;token=x&&b=', 'a=REDACTED&&b=REDACTED'],
  ['eyJhbGciOiJIUzI1NiJ9.e30.c2ln', 'REDACTED'],
  ['c2lnbmVkIGxpbmsgdG9rZW4gaGVyZQ==', 'REDACTED'],
  ['%=%&=1', '%=REDACTED&=REDACTED'],
])('by default %s becomes %s', (query, shown) => expect(createQueryRedactor(false, [])(query)).toBe(shown));

test('by default no value gets through, whatever its name', () => {
  const redact = createQueryRedactor(false, []);
  fc.assert(
    fc.property(fc.array(fc.string()), (names) => {
      const query = new URLSearchParams(names.map((name): [string, string] => [name, 'PRIVATE-VALUE']));
      expect(redact(String(query))).not.toContain('PRIVATE-VALUE');
    }),
    { seed: 1 },
  );
});

test('listed names are shown, however they are typed or encoded', () => {
  const redact = createQueryRedactor([' Page ', 'tags[]', 'sort by', 'debug'], []);
  const query = 'PAGE=1&p%61ge=2&tags%5B0%5D=a&tags=b&sort+by=c&debug';
  expect(redact(`${query}&pages=3`)).toBe(`${query}&pages=REDACTED`);
});

test.each(
  `access_token refreshToken ID_TOKEN %74oken apiKey api-key apikey APIKEY key code auth_code client_secret password
  pwd user[password] X-Amz-Signature X-Amz-Credential X-Goog-Signature AWSAccessKeyId sig JSESSIONID SAMLResponse otp
  birthday Birthday user[birthday]`.split(/\s+/),
)('%s is redacted though it is kept', (name) => {
  for (const keep of [true, [name]])
    expect(createQueryRedactor(keep, ['BIRTHDAY'])(`${name}=x`)).toBe(`${name}=REDACTED`);
});

test('with all kept, names that only resemble secrets are shown', () => {
  const query = 'author=a&keyword=b&country_code=NL&design=c&shipping=d&q=a=b&next=/cart?step=2';
  expect(createQueryRedactor(true, [])(query)).toBe(query);
});

test.each(['next=/login?token=x', 'next=%2Flogin%3Fa%3D1%26code%3Dx', 'next=1;password=x'])(
  'a secret inside a kept value is redacted: %s',
  (query) => expect(createQueryRedactor(['next'], [])(query)).toBe('next=REDACTED'),
);
