import { constants } from 'node:os';
import { patch, RUNTIME } from '@throughline/core/internal';
import { STOP_SIGNALS, type ProcessStatus, type StopListener, type StopSignal } from './protocol';

/** Marks our signal listeners, those of another tool included. */
const OURS = Symbol.for('throughline.signal-listener');

function isHandledByProgram(signal: StopSignal): boolean {
  return process.listeners(signal).some((listener) => !(OURS in listener));
}

/**
 * Calls `onStop` at exit and on a signal. The program lives or dies of the signal as it would have.
 * Returns the function that gives the final event early.
 */
export function watchProcessEnd(
  onStop: StopListener,
  sendStatus: (status: ProcessStatus) => void,
): (signal: StopSignal) => void {
  let ended = false;

  function end(signal?: StopSignal): void {
    if (ended) return;
    ended = true;
    onStop({ signal, final: true });
    sendStatus({ ended: true });
  }

  function onSignal(name: NodeJS.Signals, number?: number): void {
    const signal = name as StopSignal;
    // On Node, a call without the signal's number is only a `process.emit()`.
    if (number === undefined && RUNTIME !== 'deno') return;
    sendStatus({ received: signal });
    if (!isHandledByProgram(signal)) return void kill.call(process, pid, signal);
    onStop({ signal, final: false });
    // Libraries such as signal-exit end the process only if theirs is the last listener.
    process.off(signal, onSignal);
    nextTick(() => process.prependListener(signal, onSignal));
  }

  /** `added` is a listener that is about to be added to the event `changed`. */
  function sendFatalSignals(changed?: string | symbol, added?: Function): void {
    if (ended || (changed !== undefined && !STOP_SIGNALS.includes(changed as StopSignal))) return;
    const nowHandled = added === undefined || OURS in added ? undefined : changed;
    sendStatus({
      fatalSignals: STOP_SIGNALS.filter((signal) => signal !== nowHandled && !isHandledByProgram(signal)),
    });
  }

  // A program that signals itself expects to die there and then, not when the loop next turns.
  patch(process, 'kill', (original) => (target, sent = 'SIGTERM') => {
    const signal = STOP_SIGNALS.find((name) => sent === name || sent === constants.signals[name]);
    if (target === pid && signal !== undefined && !isHandledByProgram(signal)) {
      end(signal);
      process.removeAllListeners(signal);
    }
    return original.call(process, target, sent);
  });
  // Taken now, before a test can fake them.
  const { kill, nextTick, pid } = process;

  Object.assign(onSignal, { [OURS]: true });
  for (const signal of STOP_SIGNALS) process.prependListener(signal, onSignal);
  process.on('newListener', sendFatalSignals);
  process.on('removeListener', (event) => sendFatalSignals(event));
  process.on('exit', () => end());
  sendFatalSignals();
  return end;
}
