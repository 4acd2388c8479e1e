import { key, run } from '@throughline/core';
import pino10 from 'pino';
import pino9 from 'pino9';
import { destination, UNSAFE_TEXT } from '../fixtures/lines';
import { pinoOptions } from '../index';
import { markFlat } from './flat-object';

const tenant = key<string>('tenant', { log: true });

const OBJECTS = [
  { path: '/a', status: 200, duration_ms: 0.25, none: undefined },
  { path: `"${UNSAFE_TEXT}` },
  { status: NaN },
  { path: null, list: [1] },
  { tenant: 'other', status: 1 },
];

describe.each([
  ['pino 9', pino9 as unknown as typeof pino10],
  ['pino 10', pino10],
])('%s', (_, pino) => {
  test.each([
    {},
    { redact: ['path'] },
    { redact: ['*'] },
    { serializers: { status: (status: number) => -status } },
    { nestedKey: 'data' },
    { base: { status: 'up', tenant: 'base' } },
    { formatters: { log: (object: object) => ({ object }) } },
    { mixin: () => ({ mixed: 1 }) },
  ])('a marked object is printed as any other (%#)', (options) => {
    function print(mark: (object: object) => void) {
      const out = destination();
      const log = pino(pinoOptions({ timestamp: false, ...options }), out);
      run({ id: 'r1' }, () => {
        tenant.set('acme');
        for (const logger of [log, log.child({ part: 'db' }), log.child({}, { redact: ['status'] })])
          for (const object of structuredClone(OBJECTS)) {
            mark(object);
            logger.info(object, 'done');
          }
      });
      return out.lines;
    }
    expect(print(markFlat)).toEqual(print(() => {}));
  });
});
