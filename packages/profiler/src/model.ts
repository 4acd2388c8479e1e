export { buildProfile, sumLines, type ThreadProfile } from './model/build-profile';
export { functionName, listStack, shortLocation } from './model/frames';
export type {
  KeyValue,
  Profile,
  ProfileFrame,
  ProfileGroup,
  ProfileLine,
  ProfileStack,
  Usage,
} from './model/profile-file';
export { formatPercent, listShares, shareTitle, sumCpu, type Share } from './model/shares';
