import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { report } from '@throughline/core/internal';
import { STOP_SIGNALS, type ProtocolLine, type StopSignal } from '@throughline/probe';
import type { ExitStatus } from './subcommand';

/** A terminal signals the command as well as us. Wait this long to hear of that, so that it gets no second signal. */
const ECHO_MS = 250;
/** Our preload's listener cannot run while the program holds its loop, so such a program has to be ended for it. */
const STUCK_MS = 3000;

/** A shell that is signalled ends at once, while the programs under it are still saving their results. */
const STRAGGLERS_MS = 2000;

export interface SignalRelay {
  hear(line: ProtocolLine<unknown>): void;
  /** Stops relaying, and returns the ending that the command would have had without our preload. */
  close(ending: ExitStatus): Promise<ExitStatus>;
}

export function relaySignals(child: ChildProcess, readMail: () => void): SignalRelay {
  /** Has each process that has not ended. */
  const diesOf = new Map<number, readonly StopSignal[]>();
  const receivedAt = new Map<StopSignal, number>();
  let signalled = false;
  let interrupts = 0;
  let forced: StopSignal | undefined;

  function endIfStuck(pid: number, signal: StopSignal): void {
    if (!diesOf.get(pid)?.includes(signal)) return;
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      return;
    }
    forced = signal;
    diesOf.delete(pid);
    report(`process ${pid} was blocking its event loop, and has been ended.`);
  }

  async function relay(signal: StopSignal): Promise<void> {
    signalled = true;
    const since = performance.now() - ECHO_MS;
    // Only a second Ctrl-C reaches past the command itself: its children may be shutting down in good order.
    const everyProcess = signal === 'SIGINT' && ++interrupts > 1;
    await sleep(ECHO_MS, undefined, { ref: false });
    if (!running()) return;
    readMail();
    if ((receivedAt.get(signal) ?? -Infinity) < since) child.kill(signal);
    receivedAt.delete(signal);
    await sleep(STUCK_MS, undefined, { ref: false });
    if (running()) for (const pid of everyProcess ? diesOf.keys() : [child.pid!]) endIfStuck(pid, signal);
  }

  const running = (): boolean => child.exitCode === null && child.signalCode === null;
  const listeners = new Map<NodeJS.Signals, () => void>([
    ...STOP_SIGNALS.map((signal) => [signal, () => void relay(signal)] as const),
    ...(['SIGQUIT', 'SIGUSR2'] as const).map((signal) => [signal, () => void child.kill(signal)] as const),
  ]);
  for (const [signal, listener] of listeners) process.on(signal, listener);

  return {
    hear(line): void {
      if ('diesOf' in line) diesOf.set(line.pid, line.diesOf);
      if ('ended' in line) diesOf.delete(line.pid);
      if (!('received' in line)) return;
      receivedAt.set(line.received, performance.now());
      diesOf.set(line.pid, []);
    },
    async close(ending): Promise<ExitStatus> {
      const deadline = performance.now() + STRAGGLERS_MS;
      do {
        await sleep(10);
        readMail();
      } while (signalled && diesOf.size > 0 && performance.now() < deadline);
      for (const [signal, listener] of listeners) process.off(signal, listener);
      return ending === 'SIGKILL' ? (forced ?? ending) : ending;
    },
  };
}
