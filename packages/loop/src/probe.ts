// This file runs in the middle of the application's code, perhaps inside a regular expression. It must not block or
// throw, and no regular expression may match here: that would overwrite the state of the one that was interrupted.
import { executionAsyncId } from 'node:async_hooks';
import { storage } from '@throughline/core/internal';
import { captureStack, loaderMap, positionIn, toPath, type Site } from '@throughline/frames';
import { ASKED_AT, ASKED_BEAT, ASKED_CPU, ASLEEP, BEAT, NOTHING, QUESTION, SAMPLE_AND_TELL } from './board';
import type { Board } from './board';
import { moment } from './clock';
import type { Sighting } from './ongoing';
import type { Sample } from './stall';

const STACK_DEPTH = 40;
const RECENT_SAMPLES = 20;

export interface Probe {
  /** What the worker has the inspector call. */
  answer(): void;
  hasSamples(): boolean;
  /** The samples since the last call. */
  take(): readonly Sample[];
}

function mappedByLoader(site: Site): Site {
  return { ...site, ...positionIn(loaderMap(toPath(site.file)), site) };
}

function sightingOf(samples: readonly Sample[]): Sighting {
  const recent = samples.slice(-RECENT_SAMPLES);
  const [first, last] = [recent[0]!, recent.at(-1)!];
  const scope = recent.findLast((sample) => sample.scope !== undefined)?.scope;
  const crowded = recent.some((sample) => sample.scope !== undefined && sample.scope.root !== scope?.root);
  const alone = !crowded && recent.length > 1;
  return {
    request: alone && scope ? { id: scope.id, name: scope.name } : undefined,
    stacks: alone ? recent.map(({ sites }) => sites.map(mappedByLoader)) : [],
    cpuShare: (last.cpu - first.cpu) / (last.at - first.at),
  };
}

export function createProbe({ flags, times }: Board, tell: (sighting: Sighting) => void): Probe {
  const NONE: readonly Sample[] = [];
  let samples: Sample[] = [];
  let microtasksRun = 0;

  /** Promises have no async id while no hook is on. A microtask of our own then shows whether the callback has ended. */
  function runningCallback(): number {
    const asyncId = executionAsyncId();
    if (asyncId !== 0) return asyncId;
    void Promise.resolve().then(() => microtasksRun++);
    return -microtasksRun;
  }

  function answer(): void {
    try {
      // After the next heartbeat, whatever runs has nothing to do with the stall.
      if (Atomics.load(flags, ASKED_BEAT) !== Atomics.load(flags, BEAT)) return;
      samples.push({
        ...moment(),
        asked: { at: times[ASKED_AT]!, cpu: times[ASKED_CPU]! },
        asleep: times[ASLEEP]!,
        scope: storage.getStore(),
        callback: runningCallback(),
        // The first site is the inspector's expression.
        sites: captureStack(STACK_DEPTH, answer).slice(1),
      });
      if (Atomics.load(flags, QUESTION) === SAMPLE_AND_TELL) tell(sightingOf(samples));
    } finally {
      Atomics.store(flags, QUESTION, NOTHING);
    }
  }

  return {
    answer,
    hasSamples: () => samples.length > 0,
    take(): readonly Sample[] {
      if (samples.length === 0) return NONE;
      const taken = samples;
      samples = [];
      return taken;
    },
  };
}
