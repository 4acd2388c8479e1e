import { closeSync, mkdtempSync, openSync, readdirSync, readSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const POLL_MS = 50;
const NEWLINE = 10;

export interface Mailbox {
  readonly folder: string;
  /** Delivers what has arrived, without waiting for the next poll. */
  read(): void;
  close(): void;
}

/** A private folder in which each thread of a command appends JSON lines to a file. */
export function openMailbox<Line>(deliver: (line: Line) => void): Mailbox {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  const offsets = new Map<string, number>();

  function readFile(path: string): void {
    const offset = offsets.get(path) ?? 0;
    const bytes = Buffer.allocUnsafe(statSync(path).size - offset);
    if (bytes.length === 0) return;
    const file = openSync(path, 'r');
    const fresh = bytes.subarray(0, readSync(file, bytes, 0, bytes.length, offset));
    closeSync(file);
    // A line that is still being written waits for the next poll.
    for (let start = 0, end; (end = fresh.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      offsets.set(path, offset + end + 1);
      deliver(JSON.parse(fresh.toString('utf8', start, end)) as Line);
    }
  }

  function read(): void {
    for (const name of readdirSync(folder)) readFile(join(folder, name));
  }

  const timer = setInterval(read, POLL_MS);
  return {
    folder,
    read,
    close(): void {
      clearInterval(timer);
      read();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
