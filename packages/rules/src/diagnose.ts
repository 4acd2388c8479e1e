import type { Finding } from './finding';
import { merge } from './merge';
import { applyRule } from './rule';
import { blocked, type Block } from './rules/blocked';
import { borrowed, type Borrowing } from './rules/borrowed';
import { crossed, lost, type MisplacedFunction } from './rules/callbacks';
import { healed, type Healing } from './rules/healed';
import { outlived, type Leftover } from './rules/outlived';
import { retained, type Survivor } from './rules/retained';
import { shared, type SharedUse } from './rules/shared';
import { staleValue, type StaleValue } from './rules/stale-value';
import { starved } from './rules/starved';
import { unfinished, type Unanswered } from './rules/unfinished';
import type { Stall } from './stall';

/** What the checker saw in one thread. Times are in milliseconds, and requests are named by their ids. */
export interface Evidence {
  readonly misplaced: readonly MisplacedFunction[];
  readonly staleValues: readonly StaleValue[];
  readonly sharedUses: readonly SharedUse[];
  readonly borrowings: readonly Borrowing[];
  readonly leftovers: readonly Leftover[];
  readonly survivors: readonly Survivor[];
  readonly blocks: readonly Block[];
  readonly chains: readonly Stall[];
  readonly unanswered: readonly Unanswered[];
  readonly healings: readonly Healing[];
}

export function diagnose(evidence: Partial<Evidence>): Finding[] {
  return merge([
    ...applyRule(crossed, evidence.misplaced),
    ...applyRule(lost, evidence.misplaced),
    ...applyRule(staleValue, evidence.staleValues),
    ...applyRule(shared, evidence.sharedUses),
    ...applyRule(borrowed, evidence.borrowings),
    ...applyRule(outlived, evidence.leftovers),
    ...applyRule(retained, evidence.survivors),
    ...applyRule(blocked, evidence.blocks),
    ...applyRule(starved, evidence.chains),
    ...applyRule(unfinished, evidence.unanswered),
    ...applyRule(healed, evidence.healings),
  ]);
}
