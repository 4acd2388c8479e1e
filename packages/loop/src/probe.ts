// This file runs in the middle of the application's code, perhaps inside a regular expression. It must not block or
// throw, and no regular expression may match here: that would overwrite the state of the one that was interrupted.
import { executionAsyncId } from 'node:async_hooks';
import { storage, type Scope } from '@throughline/core/internal';
import { captureStack, findLoaderMap, mapPosition, toPath, type Site } from '@throughline/probe';
import * as board from './board';
import { moment } from './clock';
import type { Sighting } from './ongoing';
import type { Sample } from './stall';

const STACK_DEPTH = 40;
const RECENT_SAMPLES = 20;
/** In a block that goes on, nothing is named until it has had the loop to itself for this long. */
const ALONE_MS = 200;
const NONE: readonly Sample[] = [];

export interface Probe {
  /** What the worker has the inspector call. */
  answer(): void;
  hasSamples(): boolean;
  /** The samples since the last call. */
  take(): readonly Sample[];
}

function mappedByLoader(site: Site): Site {
  return { ...site, ...mapPosition(findLoaderMap(toPath(site.file)), site) };
}

function showsCodeOf(scope: Scope | undefined, sample: Sample): boolean {
  return sample.sites.length > 0 && sample.scope?.root === scope?.root;
}

/** Not by `isRuntime`, which uses regular expressions. */
function showsSomebody({ scope, sites }: Sample): boolean {
  return scope !== undefined || sites.some(({ file }) => file !== '' && !file.startsWith('node:'));
}

function sightingOf(samples: readonly Sample[]): Sighting {
  const last = samples.at(-1)!;
  const scope = samples.findLast(showsSomebody)?.scope;
  const isOthers = (sample: Sample): boolean =>
    sample.crowdedAt !== last.crowdedAt || (showsSomebody(sample) && sample.scope?.root !== scope?.root);
  const own = samples
    .slice(samples.findLastIndex(isOthers) + 1)
    .filter((sample) => sample.scope?.root === scope?.root);
  const alone = own.length > 0 && own.at(-1)!.at - own[0]!.at >= ALONE_MS;
  const stacks = own.filter((sample) => showsCodeOf(scope, sample)).slice(-RECENT_SAMPLES);
  const earlier = samples.at(-RECENT_SAMPLES) ?? samples[0]!;
  return {
    request: alone && scope ? { id: scope.id, name: scope.name } : undefined,
    stacks: alone ? stacks.map(({ sites }) => sites.map(mappedByLoader)) : [],
    cpuShare: (last.cpu - earlier.cpu) / (last.at - earlier.at),
  };
}

export function createProbe({ flags, times }: board.Board, tell: (sighting: Sighting) => void): Probe {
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
      if (Atomics.load(flags, board.ASKED_BEAT) !== Atomics.load(flags, board.BEAT)) return;
      const answered = moment();
      const askedAt = times[board.ASKED_AT]!;
      const scope = storage.getStore();
      samples.push({
        ...answered,
        asked: askedAt < answered.at ? { at: askedAt, cpu: times[board.ASKED_CPU]! } : answered,
        asleep: times[board.ASLEEP]!,
        crowdedAt: times[board.CROWDED_AT]!,
        scope,
        callback: runningCallback(),
        // The first site is the inspector's expression.
        sites: captureStack(STACK_DEPTH, answer).slice(1),
      });
      const hasLine = samples.findLast((sample) => showsCodeOf(scope, sample)) !== undefined;
      Atomics.store(flags, board.NO_LINE_YET, hasLine ? 0 : 1);
      if (Atomics.load(flags, board.QUESTION) === board.SAMPLE_AND_TELL) tell(sightingOf(samples));
    } finally {
      Atomics.store(flags, board.QUESTION, board.NOTHING);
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
