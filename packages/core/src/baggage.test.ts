import fc from 'fast-check';
import { parseBaggage } from './baggage';
import { encodeMember, decodeValue } from './baggage-value';
import { parseTraceparent } from './traceparent';
import { parseTracestate } from './tracestate';

test('reads members with spaces, escapes and properties, and keeps their text', () => {
  expect(parseBaggage(' a = x%20y ;p=1; q ,\tb=c=d,e=')).toEqual([
    { name: 'a', value: 'x y', properties: 'p=1; q', text: 'a = x%20y ;p=1; q' },
    { name: 'b', value: 'c=d', properties: '', text: 'b=c=d' },
    { name: 'e', value: '', properties: '', text: 'e=' },
  ]);
});

test('a bad member takes no other with it', () => {
  const members = parseBaggage('a=1,novalue,=x,b c=1,d="q",e=é,f=1;\r\nx: y,,z=%FF+');
  expect(members.map(({ name, value }) => [name, value])).toEqual([
    ['a', '1'],
    ['z', '\ufffd+'],
  ]);
});

test('any name and value make one member, which comes back with its type', () => {
  const text = fc.string({ unit: fc.nat(0xffff).map((code) => String.fromCharCode(code)) });
  const json = fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value)));
  const value = fc.oneof(
    text,
    fc.string(),
    json,
    fc.bigInt(),
    fc.double().filter((number) => !Object.is(number, -0)),
    fc.date({ noInvalidDate: true }),
  );
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), value, (name, sent) => {
      const header = encodeMember(name, sent);
      expect(header).toMatch(/^[!-~]+$/);
      expect(parseBaggage(header).map((member) => [member.name, decodeValue(member)])).toEqual([
        [name, sent],
      ]);
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('text that looks like another type stays text, and a damaged value is none', () => {
  expect(
    parseBaggage(`${encodeMember('a', '1;type=number')},b={;type=json,c=1;type=other`).map(decodeValue),
  ).toEqual(['1;type=number', undefined, '1']);
});

test('whatever comes in, what is passed on is fit for a header and parses the same', () => {
  const junk = fc.string({ unit: fc.constantFrom(...'ab==,; %4\n"é'.split('')), maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(junk, (header) => {
      const members = parseBaggage(header);
      const passed = members.map(({ text }) => text).join();
      expect(passed).toMatch(/^[\t -~]*$/);
      expect(parseBaggage(passed)).toEqual(members);
    }),
    { seed: 6, numRuns: 1000 },
  );
});

// A parser that is quadratic would need hours for these.
test.each([' ', ',', ';', '; ', '=', '%', 'a', '-'])('the parsers get through two million of %j', (unit) => {
  const run = unit.repeat(2_000_000);
  expect(parseTraceparent(`${run}x`)).toBeUndefined();
  expect(parseTracestate(`a=${run}=`)).toBeUndefined();
  expect(parseBaggage(`a${run}\n=,b=${run}",c=${run}x,z=1`).map(decodeValue).at(-1)).toBe('1');
});
