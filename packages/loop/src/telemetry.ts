import { performance } from 'node:perf_hooks';
import { shared, type LoopSource } from '@throughline/core/internal';
import { createMeter } from './meter';
import type { Verdict } from './verdict';

export interface Telemetry {
  record(delayMs: number): void;
  addEvent(verdict: Verdict): void;
  stop(): void;
}

const sources = new Set<LoopSource>();

/** Feeds the OpenTelemetry bridge, if there is one. Of several watchdogs the oldest does, so that nothing is sent twice. */
export function startTelemetry(unreported: LoopSource['unreported']): Telemetry {
  const meter = createMeter();
  const source: LoopSource = {
    unreported,
    sample() {
      const sample = { delay: meter.delay(1000), utilization: meter.utilization() };
      meter.reset();
      return sample;
    },
  };
  sources.add(source);
  shared.loop ??= source;

  return {
    record(delayMs): void {
      if (shared.spans !== undefined) meter.record(delayMs);
    },
    addEvent({ scope, block }): void {
      if (scope === undefined || shared.loop !== source) return;
      const attributes = {
        'throughline.block.kind': block.kind,
        'throughline.block.duration': block.duration / 1000,
        'code.file.path': block.file,
        'code.line.number': block.line,
        'code.stacktrace': block.stack,
      };
      shared.spans?.addEvent(scope, 'event_loop.blocked', attributes, performance.timeOrigin + block.start);
    },
    stop(): void {
      sources.delete(source);
      if (shared.loop === source) [shared.loop] = sources;
    },
  };
}
