import { pino } from 'pino';
import { nestLogger } from './index';

function write(method: 'verbose' | 'debug' | 'log' | 'warn' | 'error' | 'fatal', ...args: unknown[]) {
  let line: object | undefined;
  const log = pino(
    { level: 'trace', base: null, timestamp: false },
    { write: (text) => (line = JSON.parse(text)) },
  );
  nestLogger(log)[method]!(args[0], ...args.slice(1));
  return line;
}

test("each of Nest's levels has its own in pino", () => {
  const methods = ['verbose', 'debug', 'log', 'warn', 'error', 'fatal'] as const;
  expect(methods.map((method) => write(method, 'a'))).toEqual(
    [10, 20, 30, 40, 50, 60].map((level) => ({ level, msg: 'a' })),
  );
});

const error = new TypeError('bad');
const err = { type: 'TypeError', message: 'bad', stack: error.stack };

test.each<[unknown[], object]>([
  [['a', 'Orders'], { msg: 'a', context: 'Orders' }],
  [['a', undefined, 'Orders'], { msg: 'a', context: 'Orders' }],
  [['a', error.stack], { msg: 'a', stack: error.stack }],
  [['a', error.stack, 'Orders'], { msg: 'a', stack: error.stack, context: 'Orders' }],
  [[error, undefined, 'Orders'], { msg: 'bad', err, context: 'Orders' }],
  [[error, error.stack], { msg: 'bad', err, stack: error.stack }],
  [['/a%d0', error], { msg: '/a%d0', err }],
  [['a', { n: 1 }, { m: 2 }, 'Orders'], { msg: 'a', n: 1, m: 2, context: 'Orders' }],
  [[{ n: 1 }, 'a', 'Orders'], { msg: 'a', n: 1, context: 'Orders' }],
  [['a', 7, null, ['x'], 'b', 'Orders'], { msg: 'a', args: [7, null, ['x'], 'b'], context: 'Orders' }],
  [
    ['a', { n: 1 }, { n: 2 }, { context: 3 }, 'Orders'],
    { msg: 'a', n: 1, args: [{ n: 2 }, { context: 3 }], context: 'Orders' },
  ],
  [
    ['a', error, new RangeError('worse')],
    { msg: 'a', err, args: [expect.stringContaining('RangeError: worse')] },
  ],
  [[() => 'lazy'], { msg: 'lazy' }],
  [[7, 'Orders'], { msg: '7', context: 'Orders' }],
])('no argument is lost: %#', (args, fields) => {
  expect(write('error', ...args)).toEqual({ level: 50, ...fields });
});

test('anything but a pino logger is refused', () => {
  expect(() => nestLogger(pino as never)).toThrow('must be a pino logger');
});
