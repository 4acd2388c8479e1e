import { isMainThread } from 'node:worker_threads';
import { checkArgument, checkOptions, FUNCTION, MILLISECONDS, reportOnce } from '@throughline/core/internal';
import type { FindingsFile } from '@throughline/rules';
import { adoptCompiledMaps, PLAIN } from '@throughline/probe';
import { startChecker, type Checker } from './checker';
import { sleep } from './clock';
import { renderVerdict } from './gate/text';
import { reachVerdict } from './gate/verdict';
import { findInstalled } from './installed';

import { buildReport } from './report';

export interface CheckOptions {
  /** Milliseconds to wait after the body, for clean-up that follows a response. The default is 150. */
  readonly grace?: number;
}

/** With no preload, each call has a checker of its own. */
function startWithoutRewriting(): Pick<Checker, 'startRun' | 'stop'> {
  reportOnce(
    'checkContexts() cannot see crossed or lost callbacks, or shared state or work, in files that are not rewritten. ' +
      'Fix: run the tests with NODE_OPTIONS="--require throughline/debug/register".',
  );
  adoptCompiledMaps();
  const { startRun, watchBlocks, stop } = startChecker({ detailed: true });
  const stopWatchdog = isMainThread ? watchBlocks() : undefined;
  return {
    startRun,
    stop(): void {
      stopWatchdog?.();
      stop();
    },
  };
}

/**
 * For a test: runs `body`, waits a moment, and throws the report of `throughline check` if the requests that began
 * meanwhile have a finding, or if none began. The error's `report` has it as data.
 *
 * @example
 * ```ts
 * import { run } from 'throughline';
 * import { checkContexts } from 'throughline/debug';
 *
 * const leak = () => run(() => void setInterval(() => {}, 1000).unref());
 * await checkContexts(leak).catch((error) => console.log(error.report.findings[0].rule));
 * ```
 * ```text
 * outlived
 * ...
 * ```
 */
export async function checkContexts(body: () => unknown, options?: CheckOptions): Promise<FindingsFile> {
  checkArgument('checkContexts()', 'the body', body, FUNCTION);
  const { grace = 150 } = checkOptions('checkContexts()', options, { grace: MILLISECONDS });
  const installed = findInstalled();
  const own = installed === undefined ? startWithoutRewriting() : undefined;
  try {
    const run = (installed ?? own!).startRun();
    await body();
    await sleep(grace);
    const report = buildReport([run.finish(false)], installed?.loaded() ?? []);
    if (report.findings.length === 0 && report.summary.requests > 0) return report;
    const cwd = process.cwd();
    const text = renderVerdict(reachVerdict(report, { root: cwd }), { ...PLAIN, cwd });
    throw Object.assign(new Error(text), { report });
  } finally {
    own?.stop();
  }
}
