import fc from 'fast-check';
import { formatTraceparent, parseTraceparent } from './traceparent';

const TRACE = '4bf92f3577b34da6a3ce929d0e0e4736';
const SPAN = '00f067aa0ba902b7';
const valid = `00-${TRACE}-${SPAN}-01`;

test.each([
  ['version 00', valid, 1],
  ['spaces and tabs around it', ` \t${valid}\t `, 1],
  ['a later version', `cc-${TRACE}-${SPAN}-00`, 0],
  ['a later version with more fields', `cc-${TRACE}-${SPAN}-01-more`, 1],
  ['unknown flags, which are cleared', `00-${TRACE}-${SPAN}-fe`, 2],
])('accepts %s', (_, header, traceFlags) => {
  expect(parseTraceparent(header)).toEqual({ traceId: TRACE, spanId: SPAN, traceFlags });
});

test.each([
  ['nothing', ''],
  ['version ff', `ff-${TRACE}-${SPAN}-01`],
  ['more fields in version 00', `${valid}-more`],
  ['no dash before more fields', `cc-${TRACE}-${SPAN}-01.more`],
  ['a zero trace id', `00-${'0'.repeat(32)}-${SPAN}-01`],
  ['a zero parent id', `00-${TRACE}-${'0'.repeat(16)}-01`],
  ['capitals', valid.toUpperCase()],
  ['a short trace id', `00-${TRACE.slice(1)}-${SPAN}-01`],
  ['two headers', `${valid}, ${valid}`],
  ['two headers of a later version', `cc-${TRACE}-${SPAN}-01-more, ${valid}`],
])('refuses %s', (_, header) => {
  expect(parseTraceparent(header)).toBeUndefined();
});

const hex = (length: number) =>
  fc.stringMatching(new RegExp(`^[0-9a-f]{${length}}$`)).filter((id) => /[^0]/.test(id));

test('reads back what it writes', () => {
  fc.assert(
    fc.property(hex(32), hex(16), fc.nat(255), (traceId, spanId, flags) => {
      const ids = parseTraceparent(formatTraceparent(traceId, spanId, flags));
      expect(ids).toEqual({ traceId, spanId, traceFlags: flags % 4 });
    }),
    { seed: 1 },
  );
});

test('a damaged header is refused, or gives ids of the right form', () => {
  fc.assert(
    fc.property(fc.nat(55), fc.nat(2), fc.string({ unit: 'binary', maxLength: 2 }), (at, cut, junk) => {
      const ids = parseTraceparent(valid.slice(0, at) + junk + valid.slice(at + cut));
      return ids === undefined || /^[0-9a-f]{32} [0-9a-f]{16}$/.test(`${ids.traceId} ${ids.spanId}`);
    }),
    { seed: 2, numRuns: 1000 },
  );
});
