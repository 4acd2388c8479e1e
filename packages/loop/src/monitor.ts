import { reportOnce, shared } from '@throughline/core/internal';
import { CROWDED_AT, integers, newBoard, OVERSLEPT_FROM, OVERSLEPT_TO } from './board';
import { setImmediate } from './clock';
import { watchCollections } from './collections';
import { isLoading } from './evidence';
import { startHeartbeat } from './heartbeat';
import { ON_NODE, startSampler } from './sampler';
import type { Settings } from './settings';
import type { Stall } from './stall';
import { judge, type Verdict } from './verdict';

export interface MonitorListener {
  delay(milliseconds: number): void;
  verdict(verdict: Verdict): void;
}

export interface Monitor {
  /** A promise while a block is under way or not yet judged. */
  unreported(): Promise<void> | undefined;
  /** Judges what is pending first. */
  stop(): void;
}

/** Joins the heartbeat, which says how long a turn took, with the samples, which say whose it was. */
export function startMonitor(settings: Settings, listener: MonitorListener): Monitor {
  const { threshold } = settings;
  const board = newBoard((shared.traffic ??= integers(1)));
  const collections = ON_NODE ? watchCollections() : undefined;
  const stalls: Array<Stall & { readonly startup: boolean }> = [];
  let firstTurn = true;
  let reporting = false;
  let awaited: { promise: Promise<void>; resolve: () => void } | undefined;

  function reportStalls(): void {
    const pending = stalls.splice(0);
    heartbeat.beat();
    reporting = true;
    try {
      for (const stall of pending) {
        for (const verdict of judge(stall, collections?.recent() ?? [], threshold)) {
          // Loading the application keeps no request waiting.
          if (!stall.startup || verdict.scope !== undefined) listener.verdict(verdict);
        }
      }
    } catch (error) {
      reportOnce('A block of the event loop could not be reported. The application is not affected.', error);
    }
    // The time that a report takes is not reported, or a slow `onBlock` would feed itself for ever.
    heartbeat.beat();
    reporting = false;
  }

  function settle(): void {
    if (stalls.length > 0) reportStalls();
    if (isPending()) return;
    awaited?.resolve();
    awaited = undefined;
  }

  function isPending(): boolean {
    return stalls.length > 0 || sampler.hasSamples();
  }

  const heartbeat = startHeartbeat(board, threshold, ON_NODE, {
    delay: listener.delay,
    turn(stall): void {
      const samples = sampler.take();
      if (reporting) return;
      if (stall !== undefined)
        stalls.push({
          ...stall,
          samples,
          crowded: board.times[CROWDED_AT]! > stall.start.at,
          overslept: { from: board.times[OVERSLEPT_FROM]!, to: board.times[OVERSLEPT_TO]! },
          startup: firstTurn && samples.some(({ sites }) => isLoading(sites)),
        });
      // By then Node has delivered the turn's garbage collections.
      if (stall !== undefined || awaited !== undefined) setImmediate(settle);
      firstTurn = false;
    },
  });
  const sampler = startSampler(board, settings);

  return {
    unreported(): Promise<void> | undefined {
      if (awaited === undefined && isPending()) {
        let resolve!: () => void;
        awaited = { promise: new Promise((done) => (resolve = done)), resolve };
      }
      return awaited?.promise;
    },
    stop(): void {
      sampler.stop();
      heartbeat.beat();
      heartbeat.stop();
      settle();
      collections?.stop();
    },
  };
}
