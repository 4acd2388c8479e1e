export type { Block, BlockKind } from './block';
export type { Delay } from './meter';
export { watchLoop, type LoopStats, type Watchdog, type WatchOptions } from './watch';
