// A parent may SIGKILL a server that has unsaved results, as `next dev` does 100 ms after Ctrl-C. So the parent first
// asks it to save them, and waits. A process marks itself as having such results with an empty folder.
import { ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { patch, RUNTIME } from '@throughline/core/internal';

/** Programs leave this signal unused, and a process that does not listen for it ignores it. */
const SAVE_SIGNAL = 'SIGURG';
const SAVE_WAIT_MS = 2000;
const POLL_MS = 10;

// Taken now, before a test can fake them.
const { existsSync, mkdirSync, rmdirSync } = fs;
const { kill, pid } = process;

const toMarker = (folder: string, id: number): string => join(folder, `${id}-unsaved`);

function attempt(action: () => unknown): void {
  try {
    action();
  } catch {
    // The other process or the CLI has ended already.
  }
}

function letSave(folder: string, target: number | undefined, signal: unknown): void {
  if (signal !== 'SIGKILL' && signal !== constants.signals.SIGKILL) return;
  if (target === undefined || target === pid || !existsSync(toMarker(folder, target))) return;
  attempt(() => {
    kill.call(process, target, SAVE_SIGNAL);
    const sleeper = new Int32Array(new SharedArrayBuffer(4));
    for (let waited = 0; waited < SAVE_WAIT_MS && existsSync(toMarker(folder, target)); waited += POLL_MS)
      Atomics.wait(sleeper, 0, 0, POLL_MS);
  });
}

/** `save` sends this process's last results. Returns the function that says whether it has unsaved ones. */
export function watchForcedKills(folder: string, save: () => void): (unsaved: boolean) => void {
  if (RUNTIME !== 'node' || !(SAVE_SIGNAL in constants.signals)) return () => {};
  patch(process, 'kill', (original) => (target, signal) => {
    letSave(folder, target, signal);
    return original.call(process, target, signal);
  });
  patch(
    ChildProcess.prototype,
    'kill',
    (original) =>
      function killChild(this: ChildProcess, signal) {
        letSave(folder, this.pid, signal);
        return original.call(this, signal);
      },
  );

  let isMarked = false;
  process.on(SAVE_SIGNAL, () => isMarked && save());
  return (unsaved) => {
    if (unsaved !== isMarked) attempt(() => (unsaved ? mkdirSync : rmdirSync)(toMarker(folder, pid)));
    isMarked = unsaved;
  };
}
