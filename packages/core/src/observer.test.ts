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
