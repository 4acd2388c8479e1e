import { diagnose, type Finding } from '@throughline/rules';
import { watchConnections } from './detectors/callbacks/connections';
import { watchResources } from './detectors/resources/watch';
import { watchOutputs } from './detectors/shared/outputs';
import { watchBlocks } from './detectors/timing/blocks';
import { noteLoad } from './detectors/timing/work';
import { evidenceSoFar, finalEvidence } from './evidence';
import type { OpenFile } from './rewrite/protocol';
import { createState } from './state';
import { createFileCall } from './tracking/call';
import { watchInbound } from './tracking/inbound';
import { addFile } from './tracking/sites';
import { watchStores } from './tracking/stores';

/** What one thread has found. */
export interface ThreadResult {
  readonly findings: readonly Finding[];
  readonly requests: number;
  readonly overlapped: number;
  /** The checks that need the work to be over have been run. */
  readonly final: boolean;
}

/** Covers the requests that start after it does. */
export interface CheckRun {
  soFar(): ThreadResult;
  /** `interrupted` if a signal cut the work short. */
  finish(interrupted: boolean): ThreadResult;
}

export interface Checker {
  /** A rewritten file calls this as it starts. */
  readonly openFile: OpenFile;
  startRun(): CheckRun;
  /** Starts the watchdog's thread. The function that it returns judges a block that has just ended, and stops it. */
  watchBlocks(): () => void;
  /** Takes the global object of a test runner's sandbox. */
  addRealm(global: object): void;
  /** Runs `load`, which loads a module. Its time is no request's work, unless a request starts in it. */
  whileLoading<Result>(load: () => Result): Result;
  /** `listener` is called outside every request when there may be a new finding. */
  onChange(listener: (urgent: boolean) => void): void;
  stop(): void;
}

const REALMS_KEPT = 16;

/** Follows this thread's requests until `stop()`. With `detailed`, it records every promise of every request. */
export function startChecker({ detailed }: { readonly detailed: boolean }): Checker {
  const state = createState();
  const { requests, realms } = state;
  const stops = [
    watchInbound(state),
    watchStores(state),
    watchConnections(state),
    watchOutputs(state),
    watchResources(state, detailed),
  ];

  function startRun(): CheckRun {
    const { started, overlapped } = requests;
    const result = (findings: Finding[], final: boolean): ThreadResult => ({
      findings,
      requests: requests.started - started,
      overlapped: requests.overlapped - overlapped,
      final,
    });
    // A request that an earlier run left open overlaps nothing in this one.
    requests.open.clear();
    return {
      soFar: () => result(diagnose(evidenceSoFar(state, started)), false),
      finish: (interrupted) => result(diagnose(finalEvidence(state, started, interrupted)), true),
    };
  }

  return {
    openFile: (...table) => createFileCall(state, addFile(state.sites, ...table)),
    startRun,
    watchBlocks: () => watchBlocks(state),
    addRealm(global): void {
      if (realms.push(new WeakRef(global)) > REALMS_KEPT) realms.shift();
    },
    whileLoading: (load) => noteLoad(state, load),
    onChange(listener): void {
      state.changed = (urgent) => state.outside(() => listener(urgent));
    },
    stop(): void {
      for (const stop of stops) stop();
      state.shadow.disable();
    },
  };
}
