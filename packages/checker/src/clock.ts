// The checker may be loaded while a test's fake timers are installed, so nothing here is a function that they replace.
import { Socket } from 'node:net';
import { performance } from 'node:perf_hooks';
import { MessageChannel } from 'node:worker_threads';

export const now: () => number = Object.getPrototypeOf(performance).now.bind(performance);

/** Numbers the turns of the event loop. */
export function loopTurn(): number {
  return performance.nodeTiming.uvMetricsInfo.loopCount;
}

/** Calls back once the running callback has returned. */
export function afterCallback(callback: () => void): void {
  void Promise.resolve().then(callback);
}

/** A timer that does not keep the process alive. A socket's timeout is a real timer, whatever `setTimeout` is. */
export function after(milliseconds: number, callback: () => void): void {
  new Socket().setTimeout(Math.max(milliseconds, 1), callback);
}

export async function sleep(milliseconds: number): Promise<void> {
  const { port1: keepAlive } = new MessageChannel();
  keepAlive.ref();
  await new Promise<void>((resolve) => after(milliseconds, resolve));
  keepAlive.close();
}
