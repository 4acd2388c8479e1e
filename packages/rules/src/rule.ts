import type { Finding, Place } from './finding';
import type { Wording } from './wording';

/** What a rule has found at one line, before it is put into words. */
export interface Fault<Facts> extends Place, Pick<Finding, 'requests' | 'caller' | 'related'> {
  /** 1 if it is missing. */
  readonly count?: number;
  readonly isNote?: boolean;
  readonly facts: Facts;
}

/** Pure functions: no clock, hook or output. */
export interface Rule<Seen, Facts> {
  readonly name: Finding['rule'];
  find(evidence: readonly Seen[]): Array<Fault<Facts>>;
  describe(facts: Facts): Wording;
}

export function applyRule<Seen, Facts>(rule: Rule<Seen, Facts>, evidence: readonly Seen[] = []): Finding[] {
  return rule.find(evidence).map(({ facts, count = 1, isNote, ...fault }) => ({
    rule: rule.name,
    ...fault,
    count,
    ...rule.describe(facts),
    ...(isNote && { note: true }),
  }));
}
