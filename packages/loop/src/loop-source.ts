import { shared, type BlockedTime, type LoopSource, type Scope } from '@throughline/core/internal';
import type { Block } from './block';
import { createMeter } from './meter';

/** A request may stay open for days. Its total counts every block. */
const BLOCKS_KEPT = 100;

export interface LoopFeed {
  recordDelay(milliseconds: number): void;
  recordBlock(root: Scope, block: Block): void;
  stop(): void;
}

const sources = new Set<LoopSource>();

function addBlock(before: BlockedTime | undefined, block: Block): BlockedTime {
  const { duration = 0, blocks = [] } = before ?? {};
  return { duration: duration + block.duration, blocks: [...blocks, block].slice(-BLOCKS_KEPT) };
}

/** Fills `shared.loop`, which spans and logs read. Of several watchdogs, the oldest that still runs does. */
export function publishLoopSource(pendingBlocks: (root: Scope) => Block[]): LoopFeed {
  const meter = createMeter();
  const reported = new WeakMap<Scope, BlockedTime>();
  const source: LoopSource = {
    blocked: (root) => pendingBlocks(root).reduce(addBlock, reported.get(root)),
    sample() {
      const sample = { delay: meter.delay(1000), utilization: meter.utilization() };
      meter.reset();
      return sample;
    },
  };
  sources.add(source);
  shared.loop ??= source;

  return {
    recordDelay(milliseconds): void {
      if (shared.spans !== undefined) meter.record(milliseconds);
    },
    recordBlock: (root, block) => void reported.set(root, addBlock(reported.get(root), block)),
    stop(): void {
      sources.delete(source);
      if (shared.loop === source) [shared.loop] = sources;
    },
  };
}
