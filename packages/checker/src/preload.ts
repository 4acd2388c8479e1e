// The checker in each process and thread of a command: under `throughline check`, or under `throughline/debug/register`.
import { connectToCli, isPackageManager, type CliConnection } from '@throughline/probe';
import type { ThreadResult } from './checker';
import { install, type Installed } from './install';
import { findInstalled } from './installed';
import { correctCoverageBeforeReading } from './load/coverage/files';
import { COVERAGE_FOLDER, toEditsFolder } from './load/coverage/saved-edits';
import { IS_HOOKS_THREAD, postponePreloads } from './load/hooks-thread';
import { findCoverageConflict, readsOwnCoverage } from './load/node-flags';
import type { Loaded } from './load/prepare';

export type CheckMessage =
  /** A thread's newest result, which replaces its earlier ones, and the files that it has loaded since. */
  | { readonly result: ThreadResult; readonly loaded: readonly Loaded[] }
  /** Why a process runs without the checker. */
  | { readonly refusal: string };

/** A process may be killed at any moment, so a changed result is sent this soon. */
const SEND_INTERVAL_MS = 100;

function sendResults(cli: CliConnection<undefined, CheckMessage>, checker: Installed): void {
  const run = checker.startRun();
  let filesSent = 0;
  let state: 'nothing sent' | 'sent' | 'changed' | 'ended' = 'nothing sent';
  let interrupted = false;

  function send(result: ThreadResult): void {
    const loaded = checker.loaded().slice(filesSent);
    if (!cli.send({ result, loaded })) return;
    filesSent += loaded.length;
    if (result.requests > 0) state = 'sent';
  }

  // The first request is sent at once, so that a thread that is killed is known to have had one.
  checker.onChange((urgent) => {
    if (state === 'ended') return;
    if (urgent || state === 'nothing sent') send(run.soFar());
    else state = 'changed';
  });
  // One timer, made before any test: a runner would list a later one as that test's.
  setInterval(() => state === 'changed' && send(run.soFar()), SEND_INTERVAL_MS).unref();
  cli.onStop(({ signal, final }) => {
    interrupted ||= signal !== undefined;
    if (final) checker.stopWatchdog();
    // A program that handles the signal gets the last checks now too, since its parent may kill it before it exits.
    send(run.finish(interrupted));
    // Whatever the program's own exit listeners do must not replace the last result.
    if (final) state = 'ended';
  });
}

/** Checks this thread for the `throughline check` that started it. */
export function checkThisThread(): void {
  if (IS_HOOKS_THREAD) return postponePreloads();
  const cli = isPackageManager() ? undefined : connectToCli<undefined, CheckMessage>('check');
  if (cli === undefined) return;
  const editsFolder = toEditsFolder(cli.folder);
  correctCoverageBeforeReading(editsFolder);
  const refusal = findCoverageConflict();
  if (refusal !== undefined) cli.send({ refusal });
  else if (!readsOwnCoverage()) sendResults(cli, install(editsFolder));
}

/** Rewrites files for `checkContexts()`, with no command around it. */
export function installWithoutCli(): void {
  if (IS_HOOKS_THREAD || findInstalled() !== undefined) return;
  if (COVERAGE_FOLDER !== undefined || findCoverageConflict() !== undefined) {
    throw new Error(
      'throughline/debug/register would make the coverage wrong. Fix: drop it, and run the command under "throughline check".',
    );
  }
  if (!readsOwnCoverage()) install();
}
