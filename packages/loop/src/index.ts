// Through the package's own name, so that the build keeps one copy of the code.
export { watchLoop } from '@throughline/loop/internal';
export type { Block, BlockKind } from './block';
export type { Delay } from './meter';
export type { LoopStats, Watchdog, WatchOptions } from './watch';
