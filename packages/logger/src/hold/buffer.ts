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
  aborted: AbortedRequest | undefined;
}

/** Only its own running code keeps an aborted request and its lines alive. This counts them towards the bound. */
interface AbortedRequest {
  readonly record: WeakRef<LogRecord>;
  readonly until: number;
  size: number;
}

const buffer = getSlot('held-lines', 2, () => ({
  records: new Set<LogRecord>(),
  aborted: new Set<AbortedRequest>(),
  size: 0,
}));

/** The open requests that hold a line, in the order in which they began to. */
export const holdingRecords: ReadonlySet<LogRecord> = buffer.records;

function resize(held: HeldLines, change: number): void {
  held.size += change;
  buffer.size += change;
  if (held.aborted !== undefined) held.aborted.size += change;
}

function dropOldest(record: LogRecord): void {
  const held = record.held!;
  resize(held, -(held.lines.shift()!.size + LINE_OVERHEAD));
  held.dropped++;
  if (held.lines.length === 0) buffer.records.delete(record);
}

function dropAborted(aborted: AbortedRequest): void {
  buffer.aborted.delete(aborted);
  buffer.size -= aborted.size;
  const held = aborted.record.deref()?.held;
  if (held === undefined) return;
  held.dropped += held.lines.splice(0).length;
  held.size = 0;
  held.aborted = undefined;
}

/** Drops the lines of aborted requests whose time is up. Returns whether any such request is left. */
export function dropExpired(): boolean {
  const now = performance.now();
  for (const aborted of buffer.aborted) if (aborted.until <= now) dropAborted(aborted);
  return buffer.aborted.size > 0;
}

/** Lists a request that holds lines: weakly, once it has been aborted. */
export function trackLines(record: LogRecord): void {
  const { held, holdsUntil } = record;
  if (held === undefined || held.aborted !== undefined) return;
  if (holdsUntil === undefined) return void buffer.records.add(record);
  buffer.records.delete(record);
  held.aborted = { record: new WeakRef(record), until: holdsUntil, size: held.size };
  buffer.aborted.add(held.aborted);
}

export function addLine(record: LogRecord, holder: Holder, line: HeldLine): void {
  const held = (record.held ??= { lines: [], holder, size: 0, dropped: 0, aborted: undefined });
  if (holder.slow < held.holder.slow) held.holder = holder;
  const size = line.size + LINE_OVERHEAD;
  // A line that can never fit must not push the others out.
  if (size > MAX_REQUEST_SIZE) {
    held.dropped++;
    return;
  }
  if (held.lines.push(line) === 1) trackLines(record);
  resize(held, size);
  while (held.lines.length > MAX_LINES || held.size > MAX_REQUEST_SIZE) dropOldest(record);
  while (buffer.size > MAX_PROCESS_SIZE) {
    if (buffer.aborted.size > 0) dropAborted(buffer.aborted.values().next().value!);
    else dropOldest(buffer.records.values().next().value!);
  }
}

/** Takes a request's lines out of the buffer. */
export function takeLines(record: LogRecord): HeldLines | undefined {
  const { held } = record;
  if (held === undefined) return undefined;
  record.held = undefined;
  buffer.records.delete(record);
  if (held.aborted !== undefined) buffer.aborted.delete(held.aborted);
  buffer.size -= held.size;
  return held;
}
