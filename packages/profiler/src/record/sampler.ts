import { Session, type Profiler } from 'node:inspector';
import { performance } from 'node:perf_hooks';

export interface Samples {
  readonly nodes: readonly Profiler.ProfileNode[];
  /** The id of each sample's innermost node, and its time on the clock of `performance.now()`. In order. */
  readonly samples: ReadonlyArray<{ readonly node: number; readonly time: number }>;
}

export interface Sampler {
  /** V8 first lists all compiled code, which takes longer the more there is. */
  start(): void;
  stop(): Samples;
  close(): void;
}

/**
 * What hrtime said when `performance.now()` was 0. A callback may last a few µs, so this has to be closer than that.
 * Any delay between the two readings makes it too low, and the first try is always slow.
 */
function measureClockOrigin(): number {
  const tries = Array.from({ length: 20 }, () => Number(process.hrtime.bigint()) / 1e6 - performance.now());
  return Math.max(...tries);
}

/** V8's CPU sampler, through a session inside this thread. That opens no port, and leaves other sessions alone. */
export function openSampler(intervalMs: number): Sampler {
  const session = new Session();
  session.connect();
  let [requestedAt, startedAt] = [0, 0];

  /** A session in the same thread answers before `post` returns. */
  function post(method: string, params?: object): unknown {
    let answer: { error: Error | null; result: unknown } | undefined;
    session.post(method, params, (error, result) => (answer = { error, result }));
    if (answer?.error) throw answer.error;
    return answer?.result;
  }

  post('Profiler.enable');
  post('Profiler.setSamplingInterval', { interval: intervalMs * 1000 });
  return {
    start(): void {
      requestedAt = performance.now();
      post('Profiler.start');
      startedAt = performance.now();
    },
    stop(): Samples {
      const { profile } = post('Profiler.stop') as Profiler.StopReturnType;
      // V8 reads the same clock as hrtime on Linux. Where it does not, the start is still known to within the call.
      let time = Math.max(requestedAt, Math.min(startedAt, profile.startTime / 1000 - measureClockOrigin()));
      const samples = profile.samples!.map((node, index) => ({
        node,
        time: (time += profile.timeDeltas![index]! / 1000),
      }));
      return { nodes: profile.nodes, samples: samples.sort((a, b) => a.time - b.time) };
    },
    close: () => session.disconnect(),
  };
}
