import { runScript } from '#testing/program';
import { current, key, observe, run } from './index';

test('an observer hears of starts, reads and ends until it stops', () => {
  const events: unknown[] = [];
  const watching = observe({
    start: (context, origin) => events.push(['start', context.id, origin.kind]),
    read: (context) => events.push(['read', context?.id, current()?.id]),
    end: (context, { failed }) => events.push(['end', context.id, failed]),
  });
  run({ id: 'a' }, () => key('k').get());
  current();
  watching.stop();
  run(current);
  expect(events).toEqual([
    ['start', 'a', 'run'],
    ['read', 'a', 'a'],
    ['end', 'a', false],
    ['read', undefined, undefined],
  ]);
});

test('an observer that fails is reported once, and the work and other observers go on', async () => {
  const { status, stdout, stderr } = await runScript(`
    const { run, observe } = require('throughline');
    observe({ start() { throw new Error('boom'); }, async end() { throw new Error('later'); } });
    observe({ start: (context) => console.log('saw', context.id) });
    for (const id of ['a', 'b']) run({ id }, () => console.log('ran', id));`);
  expect([status, stdout]).toEqual([0, 'saw a\nran a\nsaw b\nran b\n']);
  expect(stderr.match(/observer's \w+/g)).toEqual(["observer's start", "observer's end"]);
});

test.each([
  [{ onStart() {} }, 'name it "start"'],
  [{ start() {}, onEnd() {} }, 'name it "end"'],
  [
    new (class {
      onRoute() {}
    })(),
    'name it "route"',
  ],
  [{ finish() {} }, 'use one of start, route, end'],
  [{ start: true }, '"start" must be a function'],
  [() => {}, 'the observer must be an object'],
])('a mistaken observer is refused with the remedy (%#)', (observer, message) => {
  expect(() => observe(observer as never)).toThrow(message);
});

test('an observer may have state and helpers of its own', () => {
  const observer = {
    count: 0,
    add() {
      this.count++;
    },
    start() {
      this.add();
    },
  };
  const watching = observe(observer);
  run(() => {});
  watching.stop();
  expect(observer.count).toBe(1);
});
