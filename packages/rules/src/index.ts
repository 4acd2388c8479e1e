export { type Api } from './advice';
export { diagnose, type Evidence } from './diagnose';
export {
  FINDINGS_FILE_VERSION,
  RULE_SUMMARIES,
  RULES,
  RULES_JUDGED_AT_END,
  type Caller,
  type Creator,
  type Finding,
  type FindingsFile,
  type Place,
  type RelatedLine,
  type RuleName,
  type Silenced,
  type Summary,
} from './finding';
export { merge } from './merge';
export { describeBlocked, type Block } from './rules/blocked';
export {
  looksShared,
  type ClosureUse,
  type Cause,
  type MisplacedCall,
  type MisplacedFunction,
} from './rules/callbacks';
export { type Borrowing } from './rules/borrowed';
export { type Healing } from './rules/healed';
export { describeOutlived, type Leftover } from './rules/outlived';
export { type Holder, type Survivor } from './rules/retained';
export { type SharedUse } from './rules/shared';
export { type StaleValue } from './rules/stale-value';
export { describeStarved } from './rules/starved';
export { describeUnfinished, isStuck, type Unanswered, type Wait } from './rules/unfinished';
export { applySilence } from './silence';
export { isLong, STALL_MS, type Stall } from './stall';
export { type Subject, type Wording } from './wording';
