/// <reference lib="es2024.sharedmemory" />
// A worker gets no `exit` event when it is terminated or its process ends. So it is told first, over a channel, and
// has a moment to send its last results. It says that it has through shared memory.
import { performance } from 'node:perf_hooks';
import {
  BroadcastChannel,
  getEnvironmentData,
  setEnvironmentData,
  threadId,
  Worker,
} from 'node:worker_threads';
import { patch } from '@throughline/core/internal';
import type { StopEvent, StopListener } from './protocol';

interface StopOrder extends StopEvent {
  /** The id of the one worker to stop. Without it, all stop. */
  readonly thread?: number;
}

/** A worker's state stands at its thread id, modulo this. */
const SLOTS = 4096;
const [STOPPED, RUNNING, HAS_RESULTS] = [0, 1, 2];
/** How long to wait for a worker, by its state. One that has sent nothing may be asleep, and likely has nothing. */
const WAIT_MS = [0, 300, 2000];

const now = performance.now.bind(performance);
const channelName = (tool: string): string => `throughline.${tool}.workers`;

/** The first thread makes the array, and the workers that it starts inherit it. */
function getStates(tool: string): Int32Array {
  const name = channelName(tool);
  if (getEnvironmentData(name) === undefined)
    setEnvironmentData(name, new Int32Array(new SharedArrayBuffer(4 * SLOTS)));
  return getEnvironmentData(name) as Int32Array;
}

function broadcast(tool: string, order: StopOrder): void {
  const channel = new BroadcastChannel(channelName(tool));
  channel.postMessage(order);
  channel.close();
}

/** Lets each worker save its results before `terminate()`. Returns the function that does so for all, and blocks. */
export function watchWorkers(tool: string): StopListener {
  const states = getStates(tool);
  patch(
    Worker.prototype,
    'terminate',
    (original) =>
      function terminate(this: Worker, ...args) {
        const slot = this.threadId % SLOTS;
        const end = (): Promise<number> => {
          if (slot > 0) Atomics.store(states, slot, STOPPED);
          return original.apply(this, args);
        };
        // The id of a worker that has exited is -1.
        if (slot < 0 || Atomics.load(states, slot) !== HAS_RESULTS) return end();
        // As terminate() itself does, so that the process stays for the promise.
        this.ref();
        broadcast(tool, { signal: 'SIGTERM', final: true, thread: this.threadId });
        return Promise.resolve(Atomics.waitAsync(states, slot, HAS_RESULTS, WAIT_MS[HAS_RESULTS]).value).then(
          end,
        );
      },
  );

  return (event) => {
    if (states.every((state) => state === STOPPED)) return;
    broadcast(tool, event);
    const start = now();
    for (let slot = 0; slot < SLOTS; slot++) {
      let state = Atomics.load(states, slot);
      while (
        state !== STOPPED &&
        Atomics.wait(states, slot, state, start + WAIT_MS[state]! - now()) !== 'timed-out'
      )
        state = Atomics.load(states, slot);
    }
  };
}

/** In a worker: calls `listener` once, before it ends. Returns the function that marks it as having results. */
export function watchOwnWorkerEnd(tool: string, listener: StopListener): () => void {
  const states = getStates(tool);
  const slot = threadId % SLOTS;
  const channel = new BroadcastChannel(channelName(tool));
  function setState(state: number): void {
    Atomics.store(states, slot, state);
    Atomics.notify(states, slot);
  }
  function stop({ signal, final }: StopEvent): void {
    process.off('exit', onExit);
    channel.close();
    listener({ signal, final });
    setState(STOPPED);
  }
  const onExit = (): void => stop({ signal: undefined, final: true });

  setState(RUNNING);
  channel.onmessage = (message) => {
    const order = (message as { data: StopOrder }).data;
    if ((order.thread ?? threadId) === threadId) stop(order);
  };
  channel.unref();
  process.on('exit', onExit);
  return () => {
    if (Atomics.load(states, slot) === RUNNING) setState(HAS_RESULTS);
  };
}
