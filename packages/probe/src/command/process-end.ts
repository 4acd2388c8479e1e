import { constants } from 'node:os';
import { STOP_SIGNALS, type StopSignal } from './protocol';

export interface StopEvent {
  readonly signal: StopSignal | undefined;
  /** False if the program handles the signal itself: it may go on, and another stop follows. */
  readonly final: boolean;
}

export type StopListener = (stop: StopEvent) => void;

const OURS = Symbol.for('throughline.signal-listener');

function programListens(signal: StopSignal): boolean {
  return process.listeners(signal).some((listener) => !(OURS in listener));
}

/** Calls `stop` at exit and on a signal. The program lives or dies of the signal as it would have. */
export function watchProcessEnd(stop: StopListener, tell: (line: object) => void): void {
  const { kill } = process;
  let ended = false;

  function end(signal?: StopSignal): void {
    if (ended) return;
    ended = true;
    stop({ signal, final: true });
    tell({ ended: true });
  }

  function onSignal(name: NodeJS.Signals, number?: number): void {
    const signal = name as StopSignal;
    // On Node, one without a number is only a `process.emit()`.
    if (number === undefined && !('Deno' in globalThis)) return;
    tell({ received: signal });
    if (!programListens(signal)) return void process.kill(process.pid, signal);
    stop({ signal, final: false });
    // Libraries such as signal-exit end the process only if theirs is the last listener.
    process.off(signal, onSignal);
    process.nextTick(() => process.prependListener(signal, onSignal));
  }

  function tellHandlers(changed?: string | symbol, added?: Function): void {
    if (ended || (changed !== undefined && !STOP_SIGNALS.includes(changed as StopSignal))) return;
    const gained = added === undefined || OURS in added ? undefined : changed;
    tell({ diesOf: STOP_SIGNALS.filter((signal) => signal !== gained && !programListens(signal)) });
  }

  // A program that signals itself expects to die there and then, not when the loop next turns.
  process.kill = (pid, sent = 'SIGTERM') => {
    const signal = STOP_SIGNALS.find((name) => sent === name || sent === constants.signals[name]);
    if (pid === process.pid && signal !== undefined && !programListens(signal)) {
      end(signal);
      process.removeAllListeners(signal);
    }
    return kill.call(process, pid, sent);
  };

  Object.assign(onSignal, { [OURS]: true });
  for (const signal of STOP_SIGNALS) process.prependListener(signal, onSignal);
  process.on('newListener', tellHandlers);
  process.on('removeListener', (event) => tellHandlers(event));
  process.on('exit', () => end());
  tellHandlers();
}
