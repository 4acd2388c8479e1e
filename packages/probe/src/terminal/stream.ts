import type { Terminal } from './text';

/** What a stream can show. Node's `hasColors` honours NO_COLOR and TERM. */
export function detectTerminal(stream: NodeJS.WriteStream): Terminal {
  return {
    width: (stream.isTTY && stream.columns) || Infinity,
    color: stream.isTTY ? stream.hasColors() : false,
    cwd: process.cwd(),
  };
}
