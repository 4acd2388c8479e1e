import { storage } from './shared';

let unwinding = false;
let installed = false;

function wrapProcessEmit(): void {
  const emit = process.emit;
  process.emit = function (this: unknown, ...args: unknown[]) {
    const crashing = unwinding && (args[0] === 'uncaughtException' || args[0] === 'uncaughtExceptionMonitor');
    return crashing
      ? storage.run(undefined, Reflect.apply, emit, this, args)
      : Reflect.apply(emit, this, args);
  } as typeof emit;
}

/**
 * An exception is leaving one request's code for the stack of another. If nothing catches it, Node calls
 * the crash handlers at once, in that other request, which is not to blame. They get no context instead.
 */
export function hideContextFromCrashHandlers(): void {
  if (!installed) wrapProcessEmit();
  installed = true;
  if (unwinding) return;
  unwinding = true;
  process.nextTick(() => {
    unwinding = false;
  });
}
