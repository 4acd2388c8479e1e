import { COVERAGE_FOLDER } from './saved-edits';

function findFlag(pattern: RegExp): string | undefined {
  return [...process.execArgv, ...(process.env.NODE_OPTIONS ?? '').split(' ')].find((flag) =>
    pattern.test(flag),
  );
}

/** Whether Node's test runner measures this very process. It reads the files before anyone can correct them. */
export function readsOwnCoverage(): boolean {
  return (
    findFlag(/^--experimental-test-coverage$/) !== undefined && process.env.NODE_TEST_CONTEXT === undefined
  );
}

/** Why rewriting would give this process wrong coverage, and what to do, if it would. */
export function findCoverageConflict(): string | undefined {
  const testsRunInChildren =
    findFlag(/^--test$/) !== undefined && findFlag(/test-isolation=none$|^none$/) === undefined;
  if (readsOwnCoverage()) {
    if (testsRunInChildren) return undefined;
    return "Node's coverage of tests in its own process would be wrong. Drop --experimental-test-coverage, or use --test with a process for each file.";
  }
  // Node compiles such a file after our rewriting, so V8's offsets are in a text that we never see.
  if (COVERAGE_FOLDER !== undefined && findFlag(/^--experimental-transform-types$/) !== undefined)
    return 'The coverage of transformed TypeScript would be wrong. Drop --experimental-transform-types, or the coverage.';
  return undefined;
}
