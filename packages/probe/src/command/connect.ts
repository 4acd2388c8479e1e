import { openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isMainThread, threadId } from 'node:worker_threads';
import { watchProcessEnd, type StopListener } from './process-end';
import { configVariableName, type PreloadConfig } from './protocol';
import { relayEndToThreads } from './thread-end';

export interface CliConnection<Settings, Message> {
  readonly settings: Settings;
  /** Hands plain data to the command line, synchronously. What was sent survives even SIGKILL. */
  send(message: Message): void;
  /** The last chance to send. A terminated worker gets none, so send what is known as soon as it is. */
  onStop(listener: StopListener): void;
}

/** For a preload: joins the `runCommand()` that started this process, if one did and it is still there. */
export function connectToCli<Settings, Message>(tool: string): CliConnection<Settings, Message> | undefined {
  const config = process.env[configVariableName(tool)];
  if (config === undefined) return undefined;
  const { folder, settings } = JSON.parse(config) as PreloadConfig<Settings>;
  let file: number;
  try {
    file = openSync(join(folder, `${process.pid}-${threadId}`), 'a');
  } catch {
    return undefined;
  }

  function write(line: object): void {
    try {
      // Joining the two would copy a text that can be megabytes long.
      writeFileSync(file, JSON.stringify({ pid: process.pid, thread: threadId, ...line }));
      writeFileSync(file, '\n');
    } catch {
      // A full disk must not become the program's failure.
    }
  }

  const listeners: StopListener[] = [];
  const stop = relayEndToThreads(tool, (event) => {
    for (const listener of listeners) listener(event);
  });
  if (isMainThread) watchProcessEnd(stop, write);
  return {
    settings,
    send: (message) => write({ message }),
    onStop: (listener) => void listeners.push(listener),
  };
}
