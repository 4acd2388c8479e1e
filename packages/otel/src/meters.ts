import type { Histogram, MeterProvider } from '@opentelemetry/api';
import { createNoopMeter, LIBRARY, metrics } from './api';
import { observeLoop } from './loop-metrics';

const BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.075, 0.1, 0.25, 0.5, 0.75, 1, 2.5, 5, 7.5, 10];

export interface Meters {
  /** Moves our instruments to the registered provider, and gives the request histogram if there is one. */
  refresh(): Histogram | undefined;
  stop(): void;
}

/** Unlike a tracer, a meter that was taken before the SDK started stays dead, so the provider is checked at each use. */
export function createMeters(): Meters {
  let provider: MeterProvider | undefined;
  let duration: Histogram | undefined;
  let stopObserving: (() => void) | undefined;

  function stop(): void {
    stopObserving?.();
    stopObserving = duration = undefined;
  }

  function refresh(): Histogram | undefined {
    const registered = metrics.getMeterProvider();
    if (registered === provider) return duration;
    provider = registered;
    stop();
    const meter = registered.getMeter(LIBRARY);
    if (meter === createNoopMeter()) return undefined;
    stopObserving = observeLoop(meter);
    duration = meter.createHistogram('http.server.request.duration', {
      description: 'Duration of HTTP server requests.',
      unit: 's',
      advice: { explicitBucketBoundaries: BUCKETS },
    });
    return duration;
  }

  return { refresh, stop };
}
