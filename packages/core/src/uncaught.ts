// Where a crash handler might see a request that is not to blame, it gets no context instead.
import { storage } from './shared';

// Before Node 24, a promise holds the context that made it. Since then, a rejection has that of whoever called
// `reject`, which for a shared connection is the request that opened it.
const PROMISES_HOLD_CONTEXT = 'kResourceStore' in storage;

let unwinding = false;
let installed = false;

function isInDoubt([event, , origin]: unknown[]): boolean {
  const uncaught = event === 'uncaughtException' || event === 'uncaughtExceptionMonitor';
  const rejected = (uncaught ? origin : event) === 'unhandledRejection';
  return rejected ? !PROMISES_HOLD_CONTEXT : uncaught && unwinding;
}

function wrapProcessEmit(): void {
  if (installed) return;
  installed = true;
  const emit = process.emit;
  process.emit = function (this: unknown, ...args: unknown[]) {
    return isInDoubt(args)
      ? storage.run(undefined, Reflect.apply, emit, this, args)
      : Reflect.apply(emit, this, args);
  } as typeof emit;
}

/** Called as each context starts, since importing must change nothing. */
export function guardRejections(): void {
  if (!PROMISES_HOLD_CONTEXT) wrapProcessEmit();
}

/**
 * An exception is leaving one request's code for the stack of another. If nothing catches it, Node calls
 * the crash handlers at once, in that other request.
 */
export function hideContextFromCrashHandlers(): void {
  wrapProcessEmit();
  if (unwinding) return;
  unwinding = true;
  process.nextTick(() => {
    unwinding = false;
  });
}
