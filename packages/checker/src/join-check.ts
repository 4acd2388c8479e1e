import { isPackageManager, connectToCli, type CliConnection } from '@throughline/probe';
import type { ThreadResult } from './checker';
import { after } from './clock';
import { install } from './install';
import { IS_HOOKS_THREAD } from './load/es-modules';
import type { CheckMessage } from './report';

// A test runner may kill a worker at any moment, so news goes out soon: at once to begin with, and then in batches.
const PROMPT_MESSAGES = 100;
const BATCH_MS = 200;

function check(run: CliConnection<undefined, CheckMessage>): void {
  const checker = install();
  const checkRun = checker.startRun();
  let filesSent = 0;
  let messages = 0;
  let scheduled = false;
  let interrupted = false;

  function send(part: ThreadResult): void {
    const loaded = checker.loaded().slice(filesSent);
    filesSent += loaded.length;
    messages++;
    run.send({ part, loaded });
  }

  function sendBatch(): void {
    scheduled = false;
    send(checkRun.soFar());
  }

  checker.onChange((urgent) => {
    if (urgent) return send(checkRun.soFar());
    if (scheduled) return;
    scheduled = true;
    after(messages < PROMPT_MESSAGES ? 0 : BATCH_MS, sendBatch);
  });
  run.onStop(({ signal, final }) => {
    interrupted ||= signal !== undefined;
    if (!final) return send(checkRun.soFar());
    checker.stopWatchdog();
    // Whatever the program's own exit listeners do must not replace the last word.
    checker.onChange(() => {});
    send(checkRun.finish(interrupted));
  });
}

export function joinCheck(): void {
  const run =
    IS_HOOKS_THREAD || isPackageManager() ? undefined : connectToCli<undefined, CheckMessage>('check');
  if (run !== undefined) check(run);
}
