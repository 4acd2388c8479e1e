// This file runs in the middle of the application's code, perhaps inside a regular expression. It must not block or
// throw. Nothing that it calls may run a regular expression: that corrupts the interrupted one, and crashes Node 20.
import { executionAsyncId } from 'node:async_hooks';
import { storage, type Scope } from '@throughline/core/internal';
import { captureStack } from '@throughline/probe';
import { moment } from './clock';
import type { Sample } from './long-turn';
import type { OngoingBlock } from './ongoing';
import * as slot from './shared-memory';

/** A sample has at most this many frames, the innermost. */
export const STACK_DEPTH = 39;
const RECENT_SAMPLES = 20;
/** In a block that goes on, nothing is named until it has had the loop to itself for this long. */
const ALONE_MS = 200;
const NONE: readonly Sample[] = [];

export interface SampleBuffer {
  /** What the worker has the inspector call. */
  takeSample(): void;
  /** The samples since the last `drain()`. */
  peek(): readonly Sample[];
  drain(): readonly Sample[];
}

function showsCodeIn(scope: Scope | undefined, sample: Sample): boolean {
  return sample.sites.length > 0 && sample.scope?.root === scope?.root;
}

/** Not by `isRuntime`, which uses regular expressions. */
function showsContextOrCode({ scope, sites }: Sample): boolean {
  return scope !== undefined || sites.some(({ file }) => file !== '' && !file.startsWith('node:'));
}

function summarize(samples: readonly Sample[]): OngoingBlock {
  const last = samples.at(-1)!;
  const scope = samples.findLast(showsContextOrCode)?.scope;
  const isOthers = (sample: Sample): boolean =>
    sample.churnAt !== last.churnAt || (showsContextOrCode(sample) && sample.scope?.root !== scope?.root);
  const own = samples
    .slice(samples.findLastIndex(isOthers) + 1)
    .filter((sample) => sample.scope?.root === scope?.root);
  const alone = own.length > 0 && own.at(-1)!.at - own[0]!.at >= ALONE_MS;
  const withCode = own.filter((sample) => showsCodeIn(scope, sample)).slice(-RECENT_SAMPLES);
  const earlier = samples.at(-RECENT_SAMPLES) ?? samples[0]!;
  return {
    request: alone && scope ? { id: scope.id, name: scope.name } : undefined,
    stacks: alone ? withCode.map(({ sites }) => sites) : [],
    cpuShare: (last.cpu - earlier.cpu) / (last.at - earlier.at),
    sourceMapsEnabled: process.sourceMapsEnabled,
  };
}

/**
 * Gives a number for the callback that is running. Promises have no async id while no hook is on, so a microtask of
 * our own then shows whether the callback has ended. Its promise is made ahead: making one runs other tools' hooks.
 */
function createCallbackCounter(): () => number {
  let microtasksRun = 0;
  let queueMarker: (() => void) | undefined;
  function prepareMarker(): void {
    microtasksRun++;
    void new Promise<void>((resolve) => (queueMarker = resolve)).then(prepareMarker);
  }
  prepareMarker();
  return () => {
    const asyncId = executionAsyncId();
    if (asyncId !== 0) return asyncId;
    queueMarker?.();
    // Node handles a second resolve in a new async context. In the middle of its own push or pop, that crashes it.
    queueMarker = undefined;
    return -microtasksRun;
  };
}

export function createSampleBuffer(
  { flags, times }: slot.SharedMemory,
  sendToWorker: (block: OngoingBlock) => void,
): SampleBuffer {
  const identifyCallback = createCallbackCounter();
  let samples: Sample[] = [];

  function takeSample(): void {
    try {
      // After the next heartbeat, whatever runs has nothing to do with the long turn.
      if (Atomics.load(flags, slot.ASKED_BEAT) !== Atomics.load(flags, slot.BEAT)) return;
      const taken = moment();
      const askedAt = times[slot.ASKED_AT]!;
      const scope = storage.getStore();
      samples.push({
        ...taken,
        asked: askedAt < taken.at ? { at: askedAt, cpu: times[slot.ASKED_CPU]! } : taken,
        inSystemCall: times[slot.IN_SYSTEM_CALL]!,
        churnAt: times[slot.CHURN_AT]!,
        scope,
        callback: identifyCallback(),
        // The first site is the inspector's expression.
        sites: captureStack(STACK_DEPTH + 1, takeSample).slice(1),
      });
      const hasLine = samples.findLast((sample) => showsCodeIn(scope, sample)) !== undefined;
      Atomics.store(flags, slot.NO_LINE_YET, hasLine ? 0 : 1);
      if (Atomics.load(flags, slot.ASKED_FOR) === slot.SAMPLE_AND_SUMMARY) sendToWorker(summarize(samples));
    } finally {
      Atomics.store(flags, slot.ASKED_FOR, slot.NOTHING);
    }
  }

  return {
    takeSample,
    peek: () => samples,
    drain(): readonly Sample[] {
      if (samples.length === 0) return NONE;
      const drained = samples;
      samples = [];
      return drained;
    },
  };
}
