import { bind, observe, recordError, run } from './index';

function errorsFrom(work: () => void) {
  const ends: unknown[] = [];
  const watching = observe({ end: ({ name }, { failed, error }) => ends.push([name, failed, error]) });
  work();
  watching.stop();
  return ends;
}

test('the job takes the first error, from however deep', () => {
  const work = () =>
    run({ name: 'job' }, () => run({ name: 'step' }, () => ['first', 'second'].forEach(recordError)));
  expect(errorsFrom(work)).toEqual([
    ['step', false, undefined],
    ['job', true, 'first'],
  ]);
});

test('a round that an ended job started takes its own error', () => {
  const nextRound = run(() => bind(() => run({ name: 'round' }, () => recordError('boom'))));
  expect(errorsFrom(nextRound)).toEqual([['round', true, 'boom']]);
});

test('outside any context it does nothing', () => {
  expect(errorsFrom(() => recordError('boom'))).toEqual([]);
});
