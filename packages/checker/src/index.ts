export { checkContexts, type CheckOptions } from './check-contexts';
export { install } from './install';
export { findInstalled } from './installed';
export { joinCheck } from './join-check';
export { IS_HOOKS_THREAD } from './load/es-modules';
export { type Loaded } from './load/prepare';
export { renderFindings } from './render-findings';
export { reportOf, type CheckMessage } from './report';
export { type ThreadResult } from './checker';
