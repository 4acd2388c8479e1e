// What the tracer and the checker build on. Applications import index.ts.
export type { DetectedBlock } from './find-blocks';
export type { BlockLocation } from './location';
export { startMonitor, type Monitor } from './monitor';
export { STACK_DEPTH } from './take-sample';
export { watchLoop } from './watch';
export { overlap } from './time-use';
