// The held lines of all requests, within a bound for each request and one for the process.
import { getSlot, type Scope } from '@throughline/core/internal';
import type { LogRecord } from '../records';

export const MAX_LINES = 1000;
/** Sizes are estimates in bytes, with one for each character. */
export const MAX_REQUEST_SIZE: number = 2 ** 20;
export const MAX_PROCESS_SIZE: number = 32 * 2 ** 20;
/** What a line takes besides its data. */
const LINE_OVERHEAD = 400;

/** A logger that holds lines. */
export interface Holder {
  /** Milliseconds after which a request counts as slow. */
  readonly slow: number;
  /** Logs at the lowest level that is held. */
  log(fields: object, message: string): void;
}

export interface HeldLine {
  readonly scope: Scope;
  /** Of its data, in bytes. */
  readonly size: number;
  readonly write: () => void;
}

export interface HeldLines {
  readonly lines: HeldLine[];
  /** Of the loggers that hold these lines, the one with the lowest `slow`. */
  holder: Holder;
  size: number;
  dropped: number;
}

const buffer = getSlot('held-lines', 1, () => ({ records: new Set<LogRecord>(), size: 0 }));

/** The requests that hold a line, in the order in which they began to. */
export const holdingRecords: ReadonlySet<LogRecord> = buffer.records;

function resize(held: HeldLines, change: number): void {
  held.size += change;
  buffer.size += change;
}

function dropOldest(record: LogRecord): void {
  const held = record.held!;
  resize(held, -(held.lines.shift()!.size + LINE_OVERHEAD));
  held.dropped++;
  if (held.lines.length === 0) buffer.records.delete(record);
}

export function addLine(record: LogRecord, holder: Holder, line: HeldLine): void {
  const held = (record.held ??= { lines: [], holder, size: 0, dropped: 0 });
  if (holder.slow < held.holder.slow) held.holder = holder;
  const size = line.size + LINE_OVERHEAD;
  // A line that can never fit must not push the others out.
  if (size > MAX_REQUEST_SIZE) {
    held.dropped++;
    return;
  }
  if (held.lines.push(line) === 1) buffer.records.add(record);
  resize(held, size);
  while (held.lines.length > MAX_LINES || held.size > MAX_REQUEST_SIZE) dropOldest(record);
  while (buffer.size > MAX_PROCESS_SIZE) dropOldest(buffer.records.values().next().value!);
}

/** Takes a request's lines out of the buffer. */
export function takeLines(record: LogRecord): HeldLines | undefined {
  const { held } = record;
  if (held === undefined) return undefined;
  record.held = undefined;
  buffer.records.delete(record);
  buffer.size -= held.size;
  return held;
}
