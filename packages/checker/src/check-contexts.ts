import { isMainThread } from 'node:worker_threads';
import { checkArgument, checkOptions, FUNCTION, MILLISECONDS, reportOnce } from '@throughline/core/internal';
import type { FindingsFile } from '@throughline/rules';
import { PLAIN } from '@throughline/probe';
import { setTimeout } from './clock';
import { renderFindings } from './render-findings';
import { findInstalled } from './installed';
import { adoptCompiledMaps } from './load/compiled-maps';
import { reportOf } from './report';
import { watchBlocks } from './watch/blocks';
import { openWindow, watchContexts } from './watch/watch';

export interface CheckOptions {
  /** Milliseconds to wait after the body, for clean-up that follows a response. The default is 150. */
  readonly grace?: number;
}

let users = 0;
let stops: Array<() => void> = [];

/** With no preload, contexts are followed for as long as any body runs. Returns the function that leaves. */
function watchWithoutRewriting(): () => void {
  reportOnce(
    'checkContexts() cannot see crossed or lost callbacks in files that are not rewritten. ' +
      'Fix: run the tests with NODE_OPTIONS="--require throughline/debug/register".',
  );
  adoptCompiledMaps();
  if (users++ === 0) stops = [watchContexts(true), ...(isMainThread ? [watchBlocks()] : [])];
  return () => {
    if (--users === 0) for (const stop of stops) stop();
  };
}

/**
 * For a test: runs `body`, waits a moment, and throws the report of `throughline check` if the requests that began
 * meanwhile have a finding, or if none began. The error's `report` has it as data.
 */
export async function checkContexts(body: () => unknown, options?: CheckOptions): Promise<FindingsFile> {
  checkArgument('checkContexts()', 'the body', body, FUNCTION);
  const { grace = 150 } = checkOptions('checkContexts()', options, { grace: MILLISECONDS });
  const installed = findInstalled();
  const leave = installed === undefined ? watchWithoutRewriting() : undefined;
  try {
    const window = (installed?.openWindow ?? openWindow)();
    await body();
    await new Promise((resolve) => setTimeout(resolve, grace));
    const report = reportOf([window.finish(false)], installed?.loaded() ?? []);
    if (report.findings.length === 0 && report.summary.requests > 0) return report;
    throw Object.assign(new Error(renderFindings(report, { ...PLAIN, cwd: process.cwd() })), { report });
  } finally {
    leave?.();
  }
}
