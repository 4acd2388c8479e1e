import { runFixture, SPIN_LINE } from './fixtures/scene';

test("with the bridge on, a span ends at once, with an event for each of its request's blocks", async () => {
  const { result } = await runFixture('spans.cjs', [], ['--expose-gc', '--single-threaded-gc']);
  const { events, endedAtOnce, metrics } = result;
  const attributes = { 'throughline.block.kind': 'code', 'code.line.number': SPIN_LINE };
  const blocked = { name: 'event_loop.blocked', attributes };
  expect(endedAtOnce).toBe(true);
  expect(events).toMatchObject({
    'GET /wait': [],
    'GET /block': [blocked],
    twice: [blocked, blocked],
    collection: [],
  });
  expect(events['GET /block'][0].attributes['throughline.block.duration']).toBeGreaterThan(0.1);
  expect(metrics['nodejs.eventloop.delay.max']).toBeGreaterThan(0.1);
  expect(metrics['nodejs.eventloop.delay.max']).toBeLessThan(60);
  expect(metrics['nodejs.eventloop.utilization']).toBeGreaterThan(0);
});
