import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { report } from '@throughline/core/internal';
import {
  isProcessAlive,
  STOP_SIGNALS,
  type ProcessStatus,
  type Sender,
  type StopSignal,
} from '@throughline/probe';
import type { ExitStatus } from './subcommand';

/** A terminal signals the command as well as us. Wait this long to hear of that, so that it gets no second signal. */
const DUPLICATE_WAIT_MS = 250;
/** Our preload's listener cannot run while the program blocks its loop, so we end such a program after this long. */
const BLOCKED_WAIT_MS = 3000;
/** A shell or a script can end while the programs that it has signalled are still saving their results. */
const DESCENDANTS_WAIT_MS = 2000;

export interface SignalRelay {
  update(status: Sender & ProcessStatus): void;
  /** Waits for descendants, stops relaying, and returns the status that the command would have had without our preload. */
  close(status: ExitStatus): Promise<ExitStatus>;
}

export function relaySignals(child: ChildProcess, readMessages: () => void): SignalRelay {
  /** Has each process that has not ended. */
  const fatalSignals = new Map<number, readonly StopSignal[]>();
  const receivedAt = new Map<StopSignal, number>();
  let interrupts = 0;
  /** The signal for which we have killed a process. */
  let enforced: StopSignal | undefined;

  function killIfBlocked(pid: number, signal: StopSignal): void {
    if (!fatalSignals.get(pid)?.includes(signal)) return;
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      return;
    }
    enforced = signal;
    fatalSignals.delete(pid);
    report(`process ${pid} was blocking its event loop, and has been ended.`);
  }

  async function relay(signal: StopSignal): Promise<void> {
    const since = performance.now() - DUPLICATE_WAIT_MS;
    // Only a second Ctrl-C reaches past the command itself: its children may be shutting down in good order.
    const everyProcess = signal === 'SIGINT' && ++interrupts > 1;
    await sleep(DUPLICATE_WAIT_MS, undefined, { ref: false });
    if (!isRunning()) return;
    readMessages();
    if ((receivedAt.get(signal) ?? -Infinity) < since) child.kill(signal);
    receivedAt.delete(signal);
    await sleep(BLOCKED_WAIT_MS, undefined, { ref: false });
    if (isRunning())
      for (const pid of everyProcess ? fatalSignals.keys() : [child.pid!]) killIfBlocked(pid, signal);
  }

  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  const listeners = new Map<NodeJS.Signals, () => void>([
    ...STOP_SIGNALS.map((signal) => [signal, () => void relay(signal)] as const),
    ...(['SIGQUIT', 'SIGUSR2'] as const).map((signal) => [signal, () => void child.kill(signal)] as const),
  ]);
  for (const [signal, listener] of listeners) process.on(signal, listener);

  return {
    update(status): void {
      if ('fatalSignals' in status) fatalSignals.set(status.pid, status.fatalSignals);
      else if ('ended' in status) fatalSignals.delete(status.pid);
      else {
        receivedAt.set(status.received, performance.now());
        fatalSignals.set(status.pid, []);
      }
    },
    async close(status): Promise<ExitStatus> {
      const deadline = performance.now() + DESCENDANTS_WAIT_MS;
      do {
        await sleep(10);
        readMessages();
      } while ([...fatalSignals.keys()].some(isProcessAlive) && performance.now() < deadline);
      for (const [signal, listener] of listeners) process.off(signal, listener);
      return status === 'SIGKILL' ? (enforced ?? status) : status;
    },
  };
}
