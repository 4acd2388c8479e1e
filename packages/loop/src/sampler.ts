import { runInThisContext } from 'node:vm';
import { isMainThread, Worker } from 'node:worker_threads';
import { newId, reportOnce, RUNTIME } from '@throughline/core/internal';
import { checkNodeFrames } from './node-frames';
import type { Settings } from './settings';
import { CONNECTED, STOPPED, type SharedMemory } from './shared-memory';
import { createSampleBuffer, type SampleBuffer } from './take-sample';

/** `watch.worker.ts`, which the build puts here as text. */
declare const WATCH_WORKER_SOURCE: string;

export interface WorkerSettings extends SharedMemory, Settings {
  /** Takes a sample, when the main thread evaluates it. */
  readonly expression: string;
}

export interface Sampler extends Pick<SampleBuffer, 'peek' | 'drain'> {
  stop(): void;
}

const DISCONNECT_WAIT_MS = 200;

/** Node makes no inspector there, and connecting to it aborts the process. */
function isTestRunnerParent(): boolean {
  return process.execArgv.includes('--test') && !/test-isolation[ =]none/.test(process.execArgv.join(' '));
}

function whyNoInspector(): string | undefined {
  if (RUNTIME !== 'node') return "this runtime does not have Node's inspector";
  if (!isMainThread) return 'it runs in a worker thread';
  if (!process.features.inspector) return 'this build of Node has no inspector';
  if (isTestRunnerParent()) return 'the parent process of `node --test` has no inspector';
  if (process.permission !== undefined) return "Node's permission model is on";
  return undefined;
}

function reportNoSamples(reason: string, ...errors: [] | [error: unknown]): undefined {
  reportOnce(`watchLoop() reports durations alone, with no request or line, because ${reason}.`, ...errors);
}

function startWorker(workerData: WorkerSettings): Worker | undefined {
  const reason = whyNoInspector();
  if (reason !== undefined) return reportNoSamples(reason);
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
      if (Atomics.load(workerData.flags, STOPPED) === 0) reportNoSamples('its worker has died', ...errors);
    });
    worker.unref();
    return worker;
  } catch (error) {
    return reportNoSamples('its worker could not start', error);
  }
}

/** Has a worker take samples of the main thread whenever its heartbeat is overdue. */
export function startSampler(memory: SharedMemory, settings: Settings): Sampler {
  const name = `throughline.sample.${newId()}`;
  const { takeSample, peek, drain } = createSampleBuffer(memory, (block) => worker?.postMessage(block));
  const worker = startWorker({ ...memory, ...settings, expression: `process['${name}']?.()` });
  if (worker !== undefined) checkNodeFrames();
  // The inspector evaluates in the main realm, which under a test runner is not ours.
  // Test runners report new globals, so the function goes on `process`.
  const mainProcess: Record<string, unknown> = worker ? runInThisContext('process') : {};
  Object.defineProperty(mainProcess, name, { value: takeSample, configurable: true });

  return {
    peek,
    drain,
    stop(): void {
      Atomics.store(memory.flags, STOPPED, 1);
      delete mainProcess[name];
      if (worker === undefined) return;
      Atomics.wait(memory.flags, CONNECTED, 1, DISCONNECT_WAIT_MS);
      void worker.terminate();
    },
  };
}
