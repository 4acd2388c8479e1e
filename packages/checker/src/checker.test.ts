import { run } from '@throughline/core';
import { startChecker } from './checker';

const startEndlessJob = () => void run(() => new Promise(() => {}));

test('a job that one run leaves open overlaps nothing in the next', () => {
  const checker = startChecker({ detailed: false });
  try {
    startEndlessJob();
    const checkRun = checker.startRun();
    run(() => {});
    expect(checkRun.soFar()).toMatchObject({ requests: 1, overlapped: 0 });
  } finally {
    checker.stop();
  }
});

test('two checkers share nothing, and one goes on after the other has stopped', () => {
  const first = startChecker({ detailed: false });
  const firstRun = first.startRun();
  startEndlessJob();
  const second = startChecker({ detailed: false });
  const secondRun = second.startRun();
  run(() => {});
  first.stop();
  run(() => {});
  second.stop();
  expect(firstRun.soFar()).toMatchObject({ requests: 2, overlapped: 2 });
  expect(secondRun.soFar()).toMatchObject({ requests: 2, overlapped: 0 });
});
