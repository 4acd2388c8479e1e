import type { Trace } from '@throughline/tracer/model';
import { perfettoFile, resourceWith, savedTrace, traceWith } from '../../../tracer/src/fixtures/traces';
import { readTraces } from './saved-file';

function traceEvents(traces: Trace[]) {
  const events: any[] = JSON.parse(perfettoFile(traces)).traceEvents;
  return (kind: string) => events.filter(({ ph }) => ph === kind);
}

test('draws an arrow from the slice of each init to that of each run', async () => {
  const traces = await readTraces(savedTrace);
  const events = traceEvents(traces);
  const runs = traces.flatMap(({ resources }) => resources.flatMap((resource) => resource.runs));
  expect(new Set(events('s').map(({ id }) => id)).size).toBe(runs.length);
  for (const start of events('s')) {
    const finish = events('f').find(({ id }) => id === start.id);
    expect(finish).toMatchObject({ name: start.name, cat: start.cat, bp: 'e' });
    expect(events('X').some(({ ts, dur }) => ts <= start.ts && start.ts <= ts + dur)).toBe(true);
    expect(events('X').some(({ ts, name }) => ts === finish.ts && name === finish.name)).toBe(true);
  }
  expect(events('i').map(({ name, args }) => [name, args.location])).toEqual([
    ['blocked', 'server.js:17'],
    ['outlived', 'server.js:16'],
  ]);
});

test('counts microseconds from the first trace, and gives each thread a track', () => {
  const resources = [
    resourceWith({ delay: 1, init: 0.5, runs: [{ before: 2, after: 2.25, phase: 'timers' }] }),
  ];
  const events = traceEvents([traceWith({ start: 1010, thread: 3, resources }), traceWith({ start: 1000 })]);
  expect(events('X')).toMatchObject([
    { name: 'setTimeout 1 ms', cat: 'timers', ts: 12_000, dur: 250, pid: 1, tid: 1 },
    { name: 'init setTimeout 1 ms', ts: 10_500, dur: 0 },
  ]);
  expect(events('b').map(({ tid }) => tid)).toEqual([1, 2]);
  // Both have the request id "a".
  expect([...events('b'), ...events('e')].map(({ id, ts }) => [id, ts])).toEqual([
    [1, 10_000],
    [3, 0],
    [1, 20_000],
    [3, 10_000],
  ]);
  expect(events('M').map(({ args }) => args.name)).toEqual(
    expect.arrayContaining(['worker 3', 'main thread']),
  );
});

test('is valid with no traces', () => {
  expect(traceEvents([])('X')).toEqual([]);
});
