import { closeSync, mkdtempSync, openSync, readdirSync, readSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { report } from '@throughline/core/internal';
import { UsageError } from './subcommand';

const POLL_MS = 50;
const CHUNK_BYTES = 1 << 20;
const NEWLINE = 10;

export interface MessageFolder {
  readonly path: string;
  /** Delivers what has arrived, without waiting for the next poll. */
  read(): void;
  close(): void;
}

/** How far one thread's file has been read, and the start of a line that is still being written. */
interface Progress {
  offset: number;
  partial: Buffer[];
}

function makeFolder(): string {
  try {
    return mkdtempSync(join(tmpdir(), 'throughline-'));
  } catch (error) {
    throw new UsageError(
      `Cannot make a temporary folder: ${(error as Error).message}`,
      'Set TMPDIR to a folder that you may write to. Keep permission flags on the program, not in NODE_OPTIONS.',
    );
  }
}

function parseLine(pieces: Buffer[]): unknown {
  try {
    return JSON.parse(Buffer.concat(pieces).toString());
  } catch {
    return report(`A process could not save all of its results. Is ${tmpdir()} full?`);
  }
}

/** A private folder in which each thread of a command appends JSON lines to a file. */
export function openMessageFolder<Line>(deliver: (line: Line) => void): MessageFolder {
  const path = makeFolder();
  const files = new Map<string, Progress>();

  function takeChunk(progress: Progress, chunk: Buffer): void {
    progress.offset += chunk.length;
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      const line = parseLine([...progress.partial.splice(0), chunk.subarray(start, end)]);
      if (line !== undefined) deliver(line as Line);
    }
    if (start < chunk.length) progress.partial.push(chunk.subarray(start));
  }

  function readFile(name: string): void {
    if (!files.has(name)) files.set(name, { offset: 0, partial: [] });
    const progress = files.get(name)!;
    const { size } = statSync(name);
    if (progress.offset >= size) return;
    const file = openSync(name, 'r');
    while (progress.offset < size) {
      const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, size - progress.offset));
      takeChunk(progress, chunk.subarray(0, readSync(file, chunk, 0, chunk.length, progress.offset)));
    }
    closeSync(file);
  }

  function read(): void {
    for (const entry of readdirSync(path, { withFileTypes: true }))
      if (entry.isFile()) readFile(join(path, entry.name));
  }

  const timer = setInterval(read, POLL_MS);
  return {
    path,
    read,
    close(): void {
      clearInterval(timer);
      read();
      rmSync(path, { recursive: true, force: true });
    },
  };
}
