// Where a crash handler might see a request that is not to blame, it gets no context instead.
// The handlers are wrapped, and not `process.emit`, which libraries such as signal-exit replace at any time.
import { executionAsyncResource } from 'node:async_hooks';
import type { EventEmitter } from 'node:events';
import { RUNTIME } from './runtime';
import { storage } from './shared';
import { getSlot } from './slot';

type Handler = ((...args: unknown[]) => unknown) & { listener?: Function };

const EVENTS = ['uncaughtExceptionMonitor', 'uncaughtException', 'unhandledRejection'];

// Before Node 24, a promise holds the context that made it. Since then, a rejection has that of whoever called
// `reject`, which for a shared connection is the request that opened it.
export const PROMISES_HOLD_CONTEXT: boolean = 'kResourceStore' in storage;

const state = getSlot('crash-handlers', 1, () => ({
  wrappers: new WeakSet<Function>(),
  watching: false,
  wrapping: false,
  /** An exception has left one request's code for another's, in this tick. */
  crossed: false,
}));

function isInDoubt(event: string, origin: unknown): boolean {
  const isRejection = event === 'unhandledRejection' || origin === 'unhandledRejection';
  return isRejection ? !PROMISES_HOLD_CONTEXT : state.crossed;
}

/** With `listener`, as on the wrapper that `once()` makes, `off()` and `listeners()` see the user's function. */
function wrapHandler(emitter: EventEmitter, event: string, handler: Handler): Handler {
  function wrapper(this: unknown, ...args: unknown[]): unknown {
    // The wrapper of `once()` removes itself, and would not find itself inside this one.
    if (handler.listener !== undefined) emitter.removeListener.call(process, event, wrapper);
    return isInDoubt(event, args[1])
      ? storage.run(undefined, Reflect.apply, handler, this, args)
      : Reflect.apply(handler, this, args);
  }
  state.wrappers.add(wrapper);
  return Object.assign(wrapper, { listener: handler.listener ?? handler });
}

/** Monitors run first in a crash. This one serves what follows and is not wrapped: a capture callback, `exit` listeners. */
function leaveContextIfInDoubt(_error: unknown, origin: unknown): void {
  const scope = storage.getStore();
  if (scope === undefined || !isInDoubt('uncaughtException', origin)) return;
  storage.enterWith(undefined);
  if (!PROMISES_HOLD_CONTEXT) return;
  // Before Node 24, that wrote to the timer or socket which is running, and it may run again.
  const { kResourceStore } = storage as unknown as { kResourceStore: symbol };
  process.nextTick(Reflect.set, executionAsyncResource(), kResourceStore, scope);
}

function wrapHandlers(): void {
  // Bun's `process` hides which handlers `once()` added, and its `off()` would not find a wrapped one.
  if (RUNTIME === 'bun') return;
  // Next.js and others replace these methods on `process` itself, to keep lists of their own.
  const emitter = Object.getPrototypeOf(process) as EventEmitter;
  state.wrapping = true;
  if (!emitter.rawListeners.call(process, 'uncaughtExceptionMonitor').includes(leaveContextIfInDoubt)) {
    state.wrappers.add(leaveContextIfInDoubt);
    emitter.on.call(process, 'uncaughtExceptionMonitor', leaveContextIfInDoubt);
  }
  for (const event of EVENTS) {
    const handlers = emitter.rawListeners.call(process, event) as Handler[];
    if (handlers.every((handler) => state.wrappers.has(handler))) continue;
    // Not removeAllListeners(), which calls the replaced removeListener().
    for (const handler of handlers.toReversed()) emitter.removeListener.call(process, event, handler);
    for (const handler of handlers) {
      emitter.on.call(
        process,
        event,
        state.wrappers.has(handler) ? handler : wrapHandler(emitter, event, handler),
      );
    }
  }
  state.wrapping = false;
}

function watchHandlers(): void {
  if (state.watching) return;
  state.watching = true;
  wrapHandlers();
  process.on('newListener', (event: string) => {
    // The handler is added after this event. Node reports rejections only once its microtasks have run.
    if (!state.wrapping && EVENTS.includes(event)) void Promise.resolve().then(wrapHandlers);
  });
}

/** Called as each context starts, since importing must change nothing. */
export function guardRejections(): void {
  if (!PROMISES_HOLD_CONTEXT) watchHandlers();
}

/**
 * An exception is leaving one request's code for the stack of another. If nothing catches it, Node calls
 * the crash handlers at once, in that other request.
 */
export function hideContextFromCrashHandlers(): void {
  if (state.crossed) return;
  state.crossed = true;
  wrapHandlers();
  process.nextTick(() => {
    state.crossed = false;
  });
}
