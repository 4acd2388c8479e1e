import { runInThisContext } from 'node:vm';
import { isMainThread, Worker } from 'node:worker_threads';
import { newId, reportOnce } from '@throughline/core/internal';
import { CONNECTED, STOPPED, type Board } from './board';
import { createProbe, type Probe } from './probe';
import type { Settings } from './settings';

/** `watch.worker.ts`, which the build puts here as text. */
declare const WATCH_WORKER_SOURCE: string;

export interface WorkerSettings extends Board, Settings {
  /** Calls the probe, when the main thread evaluates it. */
  readonly expression: string;
}

export interface Sampler extends Pick<Probe, 'hasSamples' | 'take'> {
  stop(): void;
}

export const ON_NODE: boolean = !('deno' in process.versions || 'bun' in process.versions);
const DISCONNECT_WAIT_MS = 200;

function obstacle(): string | undefined {
  if (!ON_NODE) return "this runtime does not have Node's inspector";
  if (!isMainThread) return 'it runs in a worker thread';
  if (!process.features.inspector) return 'this build of Node has no inspector';
  if (process.permission !== undefined) return "Node's permission model is on";
  return undefined;
}

function degrade(reason: string, ...errors: [] | [error: unknown]): undefined {
  reportOnce(`watchLoop() reports durations alone, with no request or line, because ${reason}.`, ...errors);
}

function startWorker(workerData: WorkerSettings): Worker | undefined {
  const reason = obstacle();
  if (reason !== undefined) return degrade(reason);
  try {
    // With no environment or flags, none of the application's preloads runs there. Its output is not piped to ours.
    const isolated = { env: {}, execArgv: [], stdout: true, stderr: true };
    const worker = new Worker(WATCH_WORKER_SOURCE, {
      ...isolated,
      eval: true,
      name: 'throughline',
      resourceLimits: { maxYoungGenerationSizeMb: 1 },
      workerData,
    });
    let errors: [] | [unknown] = [];
    worker.on('error', (error) => (errors = [error]));
    worker.on('exit', () => {
      if (Atomics.load(workerData.flags, STOPPED) === 0) degrade('its worker has died', ...errors);
    });
    worker.unref();
    return worker;
  } catch (error) {
    return degrade('its worker could not start', error);
  }
}

/** Has a worker take samples of the main thread whenever its heartbeat is overdue. */
export function startSampler(board: Board, settings: Settings): Sampler {
  const name = `throughline.probe.${newId()}`;
  const { answer, hasSamples, take } = createProbe(board, (sighting) => worker?.postMessage(sighting));
  const worker = startWorker({
    ...board,
    ...settings,
    expression: `globalThis[Symbol.for('${name}')]?.()`,
  });
  // The inspector evaluates in the main realm, which under a test runner is not ours.
  const mainGlobal: Record<symbol, unknown> = worker ? runInThisContext('globalThis') : {};
  Object.defineProperty(mainGlobal, Symbol.for(name), { value: answer, configurable: true });

  return {
    hasSamples,
    take,
    stop(): void {
      Atomics.store(board.flags, STOPPED, 1);
      delete mainGlobal[Symbol.for(name)];
      if (worker === undefined) return;
      Atomics.wait(board.flags, CONNECTED, 1, DISCONNECT_WAIT_MS);
      void worker.terminate();
    },
  };
}
