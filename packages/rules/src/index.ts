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
  type Caller,
  type Finding,
  type FindingsFile,
  type Place,
  type Silenced,
  type Summary,
} from './finding';
export { merge } from './merge';
export { outlived } from './outlived';
export { looksShared } from './sharing';
export { applySilence } from './silence';
export { isLong, STALL_MS } from './stall';
export { starved } from './starved';
export { unfinished } from './unfinished';
