// Asks each detector what it has seen, for the requests whose serial number is above `since`.
import type { Evidence } from '@throughline/rules';
import { now } from './clock';
import { listBorrowings } from './detectors/borrowed/judge';
import { listMisplaced } from './detectors/callbacks/misplaced';
import { findLeftovers } from './detectors/resources/leftovers';
import { collectGarbage, findSurvivor } from './detectors/resources/survivors';
import { findUnanswered } from './detectors/resources/unanswered';
import { listSharedUses } from './detectors/shared/uses';
import type { CheckerState } from './state';

/** What can be told while the requests still run. */
export function evidenceSoFar(state: CheckerState, since: number): Partial<Evidence> {
  const isRecent = ({ serial }: { serial: number }): boolean => serial > since;
  return {
    misplaced: listMisplaced(state, since),
    staleValues: state.callbacks.staleValues.filter(isRecent),
    sharedUses: listSharedUses(state, since),
    borrowings: listBorrowings(state, since),
    chains: state.timing.chains.filter(isRecent),
    blocks: state.timing.blocks.filter(isRecent),
    healings: [...state.callbacks.healings.values()].filter(isRecent),
  };
}

/** All the evidence, for when the requests are expected to be over. The rules in `RULES_JUDGED_AT_END` need it. */
export function finalEvidence(state: CheckerState, since: number, interrupted: boolean): Partial<Evidence> {
  const at = now();
  const recent = [...state.requests.all].filter(({ serial, store }) => serial > since && !store!.isIgnored);
  // First, since looking at anything through a weak reference keeps it alive for the rest of this turn.
  if (recent.some(({ endedAt }) => endedAt !== undefined)) collectGarbage();
  return {
    ...evidenceSoFar(state, since),
    leftovers: recent.flatMap((request) => findLeftovers(state, request, at)),
    survivors: recent.flatMap((request) => findSurvivor(state, request, at)),
    unanswered: recent.flatMap((request) => findUnanswered(request, at, interrupted)),
  };
}
