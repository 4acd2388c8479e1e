// What Node's own flags mean for the checker in this process.
import { COVERAGE_FOLDER } from './coverage/saved-edits';

function hasFlag(pattern: RegExp): boolean {
  return pattern.test(` ${process.execArgv.join(' ')} ${process.env.NODE_OPTIONS ?? ''} `);
}

export function hasLoaderFlag(): boolean {
  return hasFlag(/ --(?:experimental-)?loader[= ]/);
}

/** Whether this is the parent process of `node --test`, with a process for each test file. */
export function runsTestsInChildren(): boolean {
  return process.execArgv.includes('--test') && !hasFlag(/test-isolation[= ]none /);
}

/** Whether Node's test runner measures this very process. It reads the figures before anyone can correct them. */
export function readsOwnCoverage(): boolean {
  return hasFlag(/ --experimental-test-coverage /) && process.env.NODE_TEST_CONTEXT === undefined;
}

/** Why rewriting would make the coverage of this process's tests wrong, and what to do, if it would. */
export function findCoverageConflict(): string | undefined {
  if (readsOwnCoverage() && !runsTestsInChildren())
    return "Node's coverage of tests in its own process would be wrong. Drop --experimental-test-coverage, or use --test with a process for each file.";
  // Node compiles such a file after our rewriting, so V8's offsets are in a text that we never see.
  if (COVERAGE_FOLDER !== undefined && hasFlag(/ --experimental-transform-types /))
    return 'The coverage of transformed TypeScript would be wrong. Drop --experimental-transform-types, or the coverage.';
  return undefined;
}
