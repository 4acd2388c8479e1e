export { diagnose } from './diagnose';
export {
  type Evidence,
  type Healing,
  type Holder,
  type Leftover,
  type Maker,
  type Stall,
  type StrayCallback,
  type StrayClosure,
  type Survivor,
  type Unanswered,
} from './evidence';
export {
  FINDINGS_FILE_VERSION,
  RULES,
  RULE_SUMMARIES,
  type RelatedLine,
  type RuleName,
  type Caller,
  type Finding,
  type FindingsFile,
  type Place,
  type Silenced,
  type Summary,
} from './finding';
export { merge } from './merge';
export { describeBlocked } from './blocked';
export { type Subject, type Wording } from './wording';
export { describeOutlived, outlived } from './outlived';
export { looksShared } from './sharing';
export { applySilence } from './silence';
export { isLong, STALL_MS } from './stall';
export { describeStarved, starved } from './starved';
export { describeUnfinished, isStuck, unfinished, type Wait } from './unfinished';
