import { isPackageManager, connectToCli, type CliConnection } from '@throughline/probe';
import { setTimeout } from './clock';
import { install } from './install';
import { IS_HOOKS_THREAD } from './load/modules';
import type { CheckMessage } from './report';
import { onChange } from './watch/changes';
import { outside } from './watch/mark';
import type { Part } from './watch/watch';

// A test runner may kill a worker at any moment, so news goes out soon: at once to begin with, and then in batches.
const PROMPT_MESSAGES = 100;
const BATCH_MS = 200;

function check(run: CliConnection<undefined, CheckMessage>): void {
  const checker = install();
  const window = checker.openWindow();
  let filesSent = 0;
  let messages = 0;
  let scheduled = false;
  let interrupted = false;

  function send(part: Part): void {
    const loaded = checker.loaded().slice(filesSent);
    filesSent += loaded.length;
    messages++;
    run.send({ part, loaded });
  }

  function sendBatch(): void {
    scheduled = false;
    send(window.soFar());
  }

  onChange((urgent) => {
    if (urgent) return send(window.soFar());
    if (scheduled) return;
    scheduled = true;
    outside(() => setTimeout(sendBatch, messages < PROMPT_MESSAGES ? 0 : BATCH_MS).unref());
  });
  run.onStop(({ signal, final }) => {
    interrupted ||= signal !== undefined;
    if (!final) return send(window.soFar());
    checker.stopWatchdog();
    // Whatever the program's own exit listeners do must not replace the last word.
    onChange(() => {});
    send(window.finish(interrupted));
  });
}

export function joinCheck(): void {
  const run =
    IS_HOOKS_THREAD || isPackageManager() ? undefined : connectToCli<undefined, CheckMessage>('check');
  if (run !== undefined) check(run);
}
