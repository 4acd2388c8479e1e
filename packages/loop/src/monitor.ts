import { detach, reportOnce, RUNTIME, type Scope } from '@throughline/core/internal';
import { setImmediate } from './clock';
import { watchCollections } from './collections';
import { findBlocks, type DetectedBlock } from './find-blocks';
import { startHeartbeat, type TurnTimes } from './heartbeat';
import { showsNativeCall } from './location';
import type { LongTurn, Sample } from './long-turn';
import { inRequire } from './node-frames';
import { startSampler } from './sampler';
import type { Settings } from './settings';
import { CHURN_AT, createSharedMemory, WORKER_PAUSED_FROM, WORKER_PAUSED_TO } from './shared-memory';

/** Its methods are called in no context. */
export interface MonitorListener {
  /** Takes each block once, just after its turn has ended. */
  block(block: DetectedBlock): void;
  /** How late the heartbeat's timer was. */
  delay?(milliseconds: number): void;
}

export interface Monitor {
  /** Whether a block may be under way, or has ended and is not yet reported. */
  isPending(): boolean;
  /** The blocks of a request or job that are not yet reported, as far as they can be told now. */
  pendingBlocks(root: Scope): DetectedBlock[];
  /** Reports what is pending first. */
  stop(): void;
}

function reportFault(error: unknown): void {
  reportOnce('A block of the event loop could not be reported. The application is not affected.', error);
}

function createMonitor(settings: Settings, listener: MonitorListener): Monitor {
  const { threshold } = settings;
  const memory = createSharedMemory();
  const collections = RUNTIME === 'node' ? watchCollections() : undefined;
  const unreported: LongTurn[] = [];
  /** The turn that started the watchdog, if it loaded modules. That keeps no request waiting. */
  let startUp: LongTurn | undefined;
  let isFirstTurn = true;
  let reporting = false;

  function buildTurn(turn: TurnTimes, samples: readonly Sample[]): LongTurn {
    const { times } = memory;
    const workerPause = { from: times[WORKER_PAUSED_FROM]!, to: times[WORKER_PAUSED_TO]! };
    return { ...turn, samples, hadChurn: times[CHURN_AT]! > turn.start.at, workerPause };
  }

  function blocksIn(turn: LongTurn): DetectedBlock[] {
    const blocks = findBlocks(turn, collections?.recent() ?? [], threshold);
    return turn === startUp ? blocks.filter(({ scope }) => scope !== undefined) : blocks;
  }

  function reportTurns(): void {
    const turns = unreported.splice(0);
    if (turns.length === 0) return;
    heartbeat.beat();
    reporting = true;
    try {
      for (const block of turns.flatMap(blocksIn)) listener.block(block);
    } catch (error) {
      reportFault(error);
    }
    // The time that a report takes is not reported, or a slow `onBlock` would cause reports for ever.
    heartbeat.beat();
    reporting = false;
    startUp = undefined;
  }

  function onTurn(long: TurnTimes | undefined): void {
    const samples = sampler.drain();
    if (long !== undefined && !reporting) {
      const turn = buildTurn(long, samples);
      if (isFirstTurn && samples.some(({ sites }) => inRequire(sites))) startUp = turn;
      unreported.push(turn);
      // By then Node has delivered the turn's garbage collections.
      setImmediate(reportTurns);
    }
    isFirstTurn = false;
  }

  function isPending(): boolean {
    return unreported.length > 0 || sampler.peek().length > 0;
  }

  /** Until Node delivers a long collection, it looks like a native call. */
  function mayBeCollection(block: DetectedBlock): boolean {
    return block.kind === 'native' && collections!.isBehind() && !showsNativeCall(block.locate());
  }

  function pendingBlocks(root: Scope): DetectedBlock[] {
    if (!isPending() || reporting) return [];
    const isOwn = ({ scope }: Sample | DetectedBlock): boolean => scope?.root === root;
    try {
      const present = heartbeat.presentTurn();
      return [...unreported, ...(present ? [buildTurn(present, sampler.peek())] : [])]
        .filter(({ samples }) => samples.some(isOwn))
        .flatMap(blocksIn)
        .filter((block) => isOwn(block) && !mayBeCollection(block));
    } catch (error) {
      reportFault(error);
      return [];
    }
  }

  const heartbeat = startHeartbeat(memory, threshold, { delay: listener.delay ?? (() => {}), turn: onTurn });
  const sampler = startSampler(memory, settings);

  function stop(): void {
    sampler.stop();
    heartbeat.beat();
    heartbeat.stop();
    reportTurns();
    collections?.stop();
  }

  return { isPending, pendingBlocks, stop: () => detach(stop) };
}

/** Joins the heartbeat, which says how long a turn took, with the samples, which say whose it was. */
export function startMonitor(settings: Settings, listener: MonitorListener): Monitor {
  return detach(() => createMonitor(settings, listener));
}
