// Through the package's own name, so that the build keeps one copy of the code.
export {
  background,
  bind,
  current,
  detach,
  drain,
  key,
  observe,
  recordError,
  run,
  scoped,
  serialize,
} from '@throughline/core/internal';
export type { BackgroundOptions } from './background';
export type { DrainOptions, DrainResult } from './drain';
export type { Key, KeyFlags } from './key';
export type { Observer, Origin, Outcome, Repair } from './observer';
export type { RunOptions } from './run';
export type { RunResult } from './settle';
export type { ScopedOptions } from './scoped';
export type { Context } from './view';
