import { diagnose, type Finding } from '@throughline/rules';
import { evidenceSoFar, finalEvidence } from './gather';
import { watchInbound } from './inbound';
import { counts } from './life';
import { marks } from './mark';
import { watchResources } from './resource-hook';
import { stopObserving } from './scopes';
import { watchStores } from './stores';

/** What one thread has found. */
export interface Part {
  readonly findings: readonly Finding[];
  readonly requests: number;
  readonly overlapped: number;
  /** The checks that need the work to be over have been run. */
  readonly final: boolean;
}

/** The requests that start from now on. */
export interface Window {
  soFar(): Part;
  /** `interrupted` if a signal cut the work short. */
  finish(interrupted: boolean): Part;
}

export function openWindow(): Window {
  const { started, overlapped } = counts;
  const partOf = (findings: Finding[], final: boolean): Part => ({
    findings,
    requests: counts.started - started,
    overlapped: counts.overlapped - overlapped,
    final,
  });
  return {
    soFar: () => partOf(diagnose(evidenceSoFar(started)), false),
    finish: (interrupted) => partOf(diagnose(finalEvidence(started, interrupted)), true),
  };
}

/** Follows this thread's contexts until the function that it returns is called. */
export function watchContexts(inDetail: boolean): () => void {
  const stops = [
    watchInbound(),
    watchStores(),
    watchResources(inDetail),
    stopObserving,
    () => marks.disable(),
  ];
  return () => stops.forEach((stop) => stop());
}
