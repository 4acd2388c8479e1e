import { performance } from 'node:perf_hooks';
import { setTimeout } from 'node:timers';
import { detach } from '@throughline/core/internal';
import { withHooksMuted } from '@throughline/probe';
import { followChannels } from './channels';
import { followClients, type ClientFollower } from './clients';
import type { StartOperation } from './operation';

/** Subscribing and searching the loaded modules cost too much to do for each trace. */
const INTERVAL_MS = 1000;

export interface OperationFollower {
  /** Call it as each trace begins. It goes on until a second after `isNeeded()` was last true. */
  start(): void;
  /** For when a library has been seen for the first time. */
  wrapLoaded(): void;
  stop(): void;
}

/** Follows the queries, commands and HTTP calls that the process makes. */
export function followOperations(startOperation: StartOperation, isNeeded: () => boolean): OperationFollower {
  let active: { clients: ClientFollower; undo: Array<() => void> } | undefined;
  let timer: NodeJS.Timeout | undefined;
  let startedAt = 0;

  function stop(): void {
    timer?.close();
    active?.clients.stop();
    for (const undo of active?.undo ?? []) undo();
    active = timer = undefined;
  }

  function stopIfIdle(): void {
    if (!isNeeded() && performance.now() - startedAt >= INTERVAL_MS) return stop();
    active!.clients.wrapLoaded();
    withHooksMuted(() => timer!.refresh());
  }

  return {
    start(): void {
      startedAt = performance.now();
      if (active !== undefined) return;
      active = { clients: followClients(startOperation), undo: followChannels(startOperation) };
      active.clients.wrapLoaded();
      timer = withHooksMuted(() => detach(() => setTimeout(stopIfIdle, INTERVAL_MS).unref()));
    },
    wrapLoaded: () => active?.clients.wrapLoaded(),
    stop,
  };
}
