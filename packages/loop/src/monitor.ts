import { setImmediate } from 'node:timers';
import { reportOnce } from '@throughline/core/internal';
import { newBoard } from './board';
import { watchCollections } from './collections';
import { startHeartbeat } from './heartbeat';
import { ON_NODE, startSampler } from './sampler';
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
export function startMonitor(threshold: number, listener: MonitorListener): Monitor {
  const board = newBoard();
  const collections = ON_NODE ? watchCollections() : undefined;
  const stalls: Array<Stall & { readonly atStartup: boolean }> = [];
  let atStartup = true;
  let awaited: { promise: Promise<void>; resolve: () => void } | undefined;

  function settle(): void {
    for (const stall of stalls.splice(0)) {
      try {
        for (const verdict of judge(stall, collections?.recent() ?? [], threshold)) {
          // Loading the application keeps no request waiting.
          if (!stall.atStartup || verdict.scope !== undefined) listener.verdict(verdict);
        }
      } catch (error) {
        reportOnce(
          'A block of the event loop could not be reported. The application is not affected.',
          error,
        );
      }
    }
    if (sampler.hasSamples()) return;
    awaited?.resolve();
    awaited = undefined;
  }

  const heartbeat = startHeartbeat(board, threshold, ON_NODE, {
    delay: listener.delay,
    turn(stall): void {
      const samples = sampler.take();
      if (stall !== undefined) stalls.push({ ...stall, samples, atStartup });
      // By then Node has delivered the turn's garbage collections.
      if (stall !== undefined || awaited !== undefined) setImmediate(settle);
      atStartup = false;
    },
  });
  const sampler = startSampler(board, threshold);

  return {
    unreported(): Promise<void> | undefined {
      if (awaited === undefined && (stalls.length > 0 || sampler.hasSamples())) {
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
