import { closeSync, constants, fstatSync, openSync, writeSync } from 'node:fs';

/** A descriptor of our own for the same pipe or terminal, where Linux allows it. */
function reopenStderr(): number | undefined {
  try {
    return openSync('/proc/self/fd/2', constants.O_WRONLY | constants.O_NONBLOCK | constants.O_NOCTTY);
  } catch {
    return undefined;
  }
}

function openWithoutBlocking(): number {
  const stats = fstatSync(2);
  if (stats.isFile()) return 2;
  const own = reopenStderr();
  if (own !== undefined) return own;
  // This makes descriptor 2 non-blocking, as the first use of `process.stderr` does. Node never closes that one.
  if (stats.isFIFO() || stats.isSocket())
    new (process.getBuiltinModule('node:net').Socket)({ fd: 2, readable: false }).destroy();
  return 2;
}

/**
 * Writes a line to stderr now, or drops it if stderr is full or closed. A write that waited for a stuck reader would
 * keep the process from exiting.
 */
export function writeOrDrop(line: string): void {
  let fd = 2;
  try {
    fd = openWithoutBlocking();
    writeSync(fd, `${line}\n`);
  } catch {
    // There is nowhere left to say so.
  } finally {
    if (fd !== 2) closeSync(fd);
  }
}
