import { emptySnapshot, enter } from './enter';

/** Writes a line to stderr. A stderr that is closed loses the line, and does not end the process. */
export function writeStderr(line: string): void {
  // Whichever request first touches process.stderr would be held by it for good.
  enter(undefined, emptySnapshot(), () => {
    const { stderr } = process;
    stderr.write(`${line}\n`, (error) => {
      // The stream emits the error after this callback, and would throw it if nobody listened.
      if (error && stderr.listenerCount('error') === 0) stderr.once('error', () => {});
    });
  });
}
