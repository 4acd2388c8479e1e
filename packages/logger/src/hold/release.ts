// Decides when a request's held lines are written, and when they are dropped.
import {
  detach,
  enter,
  getSlot,
  guard,
  hasTimedOut,
  observeScopes,
  storage,
  type Outcome,
  type Scope,
} from '@throughline/core/internal';
import {
  ensureRecord,
  findOwner,
  measureDuration,
  nameOutcome,
  readRecord,
  type LogRecord,
} from '../records';
import {
  addLine,
  dropExpired,
  holdingRecords,
  takeLines,
  trackLines,
  type HeldLine,
  type Holder,
} from './buffer';

/** How often open requests are checked for being slow or past their deadline, in milliseconds. */
const CHECK_INTERVAL = 100;
/** A handler runs on after its client has left, and may still fail. Its lines are held for this many milliseconds more. */
export const HOLD_AFTER_ABORT = 10_000;

// In a slot, since a development server may load this module again at each change.
const state = getSlot('hold', 1, () => ({
  watching: false,
  crashHasOwner: false,
  isUrgent: false,
}));
let checkTimer: NodeJS.Timeout | undefined;

const writeInScope = guard(
  (scope: Scope, write: () => void) => enter(scope, undefined, write),
  'A held log line could not be written.',
);

function release(record: LogRecord): void {
  record.released = true;
  const held = takeLines(record);
  if (held === undefined) return;
  const { holder, dropped, lines } = held;
  if (dropped > 0) {
    const message = `${dropped} held ${dropped === 1 ? 'line was' : 'lines were'} dropped to bound memory`;
    writeInScope(record.scope, () => holder.log({ held_dropped: dropped }, message));
  }
  for (const { scope, write } of lines) writeInScope(scope, write);
}

function holdsAfterAbort(record: LogRecord | undefined): record is LogRecord & { holdsUntil: number } {
  return record?.holdsUntil !== undefined && performance.now() < record.holdsUntil;
}

/**
 * Work that goes on after its request has ended has no record of its own yet. It writes its lines at once if its
 * request's were written.
 */
function findRecord(scope: Scope): LogRecord {
  const request = readRecord(scope.root);
  if (holdsAfterAbort(request)) return request;
  const owner = findOwner(scope);
  const existing = readRecord(owner);
  if (existing !== undefined) return existing;
  const record = ensureRecord(owner);
  record.released = request?.released ?? false;
  return record;
}

/** Writes the held lines of the request that `scope` is part of. */
export function releaseLines(scope: Scope | undefined): void {
  if (scope !== undefined) release(findRecord(scope));
}

function canHold(record: LogRecord): boolean {
  return !record.scope.ended || holdsAfterAbort(record);
}

function isOverdue(record: LogRecord, scope: Scope, slow: number): boolean {
  return hasTimedOut(scope) || (slow !== Infinity && measureDuration(record) > slow);
}

/** A request that hangs logs nothing more and never ends, so only a timer can find it. */
function releaseOverdue(): void {
  for (const record of holdingRecords) {
    const { lines, holder } = record.held!;
    if (isOverdue(record, lines.at(-1)!.scope, holder.slow)) release(record);
  }
  if (dropExpired() || holdingRecords.size > 0) return;
  clearInterval(checkTimer);
  checkTimer = undefined;
}

/** What to do with a line that is below its logger's level, and is being logged in `scope`. */
export function decideLine(scope: Scope, { slow }: Holder): 'hold' | 'write' | 'drop' {
  const record = findRecord(scope);
  // Once it holds a line, the timer watches it.
  if (!record.released && record.held === undefined && isOverdue(record, scope, slow)) release(record);
  if (record.released) return 'write';
  return canHold(record) ? 'hold' : 'drop';
}

export function holdLine(holder: Holder, line: HeldLine): void {
  const record = findRecord(line.scope);
  // Making the line can run the user's code, which may have logged an error.
  if (record.released) return writeInScope(line.scope, line.write);
  addLine(record, holder, line);
  checkTimer ??= detach(() => setInterval(releaseOverdue, CHECK_INTERVAL).unref());
}

const settleLateError = guard(
  (request: Scope, error: unknown) => settleLines(request, { aborted: true, failed: true, error }),
  'A held log line could not be written.',
);

function keepAfterAbort(record: LogRecord): void {
  record.holdsUntil ??= performance.now() + HOLD_AFTER_ABORT;
  record.scope.onLateError = settleLateError;
  trackLines(record);
}

/** Writes or drops the lines of a scope that has ended. A second call does nothing. */
export function settleLines(scope: Scope, outcome: Outcome): void {
  const request = readRecord(scope.root);
  const isAfterAbort = holdsAfterAbort(request);
  const record = isAfterAbort ? request : readRecord(scope);
  if (record === undefined) {
    // An error in a nested scope may still be handled, but a deadline has passed for good.
    if (outcome.timedOut) releaseLines(scope);
    return;
  }
  const name = nameOutcome(isAfterAbort ? { ...outcome, aborted: true } : outcome);
  const hasFailed = name === 'error' || name === 'timeout';
  if (hasFailed || measureDuration(record) > (record.held?.holder.slow ?? Infinity)) release(record);
  else if (isAfterAbort || outcome.aborted) keepAfterAbort(record);
  else takeLines(record);
}

/** Whether the lines that are being written now may be the process's last. */
export function isUrgent(): boolean {
  return state.isUrgent;
}

function urgently(write: () => void): void {
  state.isUrgent = true;
  write();
  state.isUrgent = false;
}

function releaseOnCrash(): void {
  const scope = storage.getStore();
  state.crashHasOwner = scope !== undefined;
  releaseLines(scope);
}

/** If nothing says which request brought the process down, it may be any that is open. */
function releaseOnExit(code: number): void {
  if (code !== 0 && !state.crashHasOwner) for (const record of holdingRecords) release(record);
  else releaseOverdue();
}

/** Called as a logger is set up with `hold`, so that each request's clock starts with the request. */
export function watchRequests(): void {
  if (state.watching) return;
  state.watching = true;
  observeScopes({
    start(scope) {
      if (findOwner(scope) === scope) ensureRecord(scope);
    },
    end: settleLines,
    ignoresErrors: true,
  });
  process.on('uncaughtExceptionMonitor', () => urgently(releaseOnCrash));
  // Ahead of the listeners in which loggers flush.
  process.prependListener('exit', (code) => urgently(() => releaseOnExit(code)));
}
