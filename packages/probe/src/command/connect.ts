import fs from 'node:fs';
import { join } from 'node:path';
import { isMainThread, threadId } from 'node:worker_threads';
import { report } from '@throughline/core/internal';
import { watchForcedKills } from './forced-kill';
import { watchProcessEnd } from './process-end';
import { configVariableName, type PreloadConfig, type StopEvent, type StopListener } from './protocol';
import { watchWorkers, watchOwnWorkerEnd } from './worker-end';

export interface CliConnection<Settings, Message> extends PreloadConfig<Settings> {
  /** Hands plain data to the CLI, synchronously, and says whether it could. What was sent survives even SIGKILL. */
  send(message: Message): boolean;
  /** The last chance to send. A killed process gets none, so send what is known as soon as it is. */
  onStop(listener: StopListener): void;
}

// Taken now, so that a test's spy or stub sees none of our calls.
const { openSync, writeFileSync } = fs;
const { pid } = process;

/** For a preload: connects to the `runCommand()` that started this process, if one did and it is still there. */
export function connectToCli<Settings, Message>(tool: string): CliConnection<Settings, Message> | undefined {
  const json = process.env[configVariableName(tool)];
  if (json === undefined) return undefined;
  const config = JSON.parse(json) as PreloadConfig<Settings>;
  let file: number;
  try {
    file = openSync(join(config.folder, `${pid}-${threadId}`), 'a');
  } catch {
    return undefined;
  }

  function write(line: object): boolean {
    try {
      // Joining the two would copy a text that can be megabytes long.
      writeFileSync(file, JSON.stringify({ pid, thread: threadId, ...line }));
      writeFileSync(file, '\n');
      return true;
    } catch {
      // A full disk must not become the program's failure.
      return false;
    }
  }

  const listeners: StopListener[] = [];
  const stopThread: StopListener = (event) => {
    try {
      for (const listener of listeners) listener(event);
    } catch (error) {
      report(`The ${tool} command could not save its last results.`, error);
    }
  };
  const stopWorkers = watchWorkers(tool);
  const markHasResults = isMainThread ? watchMainThreadEnd() : watchOwnWorkerEnd(tool, stopThread);

  function watchMainThreadEnd(): () => void {
    function stopProcess(event: StopEvent): void {
      stopThread(event);
      if (!event.final) return;
      stopWorkers(event);
      setUnsaved(false);
    }
    const setUnsaved = watchForcedKills(config.folder, () => end('SIGTERM'));
    const end = watchProcessEnd(stopProcess, write);
    return () => setUnsaved(true);
  }

  return {
    ...config,
    send(message): boolean {
      markHasResults();
      return write({ message });
    },
    onStop: (listener) => void listeners.push(listener),
  };
}
