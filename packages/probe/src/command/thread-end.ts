import { BroadcastChannel, getEnvironmentData, isMainThread, setEnvironmentData } from 'node:worker_threads';
import { report } from '@throughline/core/internal';
import type { StopEvent, StopListener } from './process-end';

const WAIT_FOR_WORKERS_MS = 300;

/**
 * Node stops workers without an `exit` event when the process ends, so the main thread warns them and waits a moment.
 * Returns the function for the main thread to call; in a worker, `listener` is called by itself.
 */
export function relayEndToThreads(tool: string, listener: StopListener): StopListener {
  const name = `throughline.${tool}.workers`;
  const workers =
    (getEnvironmentData(name) as Int32Array | undefined) ?? new Int32Array(new SharedArrayBuffer(4));
  setEnvironmentData(name, workers);

  function stopHere(stop: StopEvent): void {
    try {
      listener(stop);
    } catch (error) {
      report(`The ${tool} command could not save its last results.`, error);
    }
  }

  function stopEverywhere(stop: StopEvent): void {
    stopHere(stop);
    if (!stop.final || Atomics.load(workers, 0) === 0) return;
    const channel = new BroadcastChannel(name);
    channel.postMessage(stop);
    const deadline = performance.now() + WAIT_FOR_WORKERS_MS;
    for (let left; (left = Atomics.load(workers, 0)) > 0 && performance.now() < deadline;) {
      Atomics.wait(workers, 0, left, deadline - performance.now());
    }
    channel.close();
  }

  if (!isMainThread) {
    const channel = new BroadcastChannel(name);
    const onExit = (): void => leave({ signal: undefined, final: true });
    const leave = (stop: StopEvent): void => {
      process.off('exit', onExit);
      channel.close();
      stopHere(stop);
      Atomics.sub(workers, 0, 1);
      Atomics.notify(workers, 0);
    };
    Atomics.add(workers, 0, 1);
    channel.onmessage = (event) => leave((event as { data: StopEvent }).data);
    channel.unref();
    process.on('exit', onExit);
  }
  return stopEverywhere;
}
