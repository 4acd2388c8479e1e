import type { BatchObservableCallback, Meter } from '@opentelemetry/api';
import { shared } from '@throughline/core/internal';

const STATISTICS = ['min', 'max', 'mean', 'stddev', 'p50', 'p90', 'p99'] as const;
const STATE = 'nodejs.eventloop.state';

/** Exports the watchdog's view of the loop whenever one is running. Returns the function that stops it. */
export function observeLoop(meter: Meter): () => void {
  const delays = STATISTICS.map((statistic) => ({
    statistic,
    gauge: meter.createObservableGauge(`nodejs.eventloop.delay.${statistic}`, {
      description: `Event loop delay: ${statistic}.`,
      unit: 's',
    }),
  }));
  const utilization = meter.createObservableGauge('nodejs.eventloop.utilization', {
    description: 'Event loop utilization.',
    unit: '1',
  });
  const time = meter.createObservableCounter('nodejs.eventloop.time', {
    description: 'Cumulative duration of time the event loop has been in each state.',
    unit: 's',
  });
  const collect: BatchObservableCallback = (result) => {
    const sample = shared.loop?.sample();
    if (sample === undefined) return;
    if (sample.delay !== undefined)
      for (const { statistic, gauge } of delays) result.observe(gauge, sample.delay[statistic]);
    result.observe(utilization, sample.utilization);
    const { active, idle } = performance.eventLoopUtilization();
    result.observe(time, active / 1000, { [STATE]: 'active' });
    result.observe(time, idle / 1000, { [STATE]: 'idle' });
  };
  const instruments = [...delays.map(({ gauge }) => gauge), utilization, time];
  meter.addBatchObservableCallback(collect, instruments);
  return () => meter.removeBatchObservableCallback(collect, instruments);
}
