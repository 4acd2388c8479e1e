// Which context had the thread, and until when. V8's samples are joined with this by their times.
import { performance } from 'node:perf_hooks';
import { storage, type Scope } from '@throughline/core/internal';
import { createCallbackHooks } from './callback-hooks';
import type { Group } from './groups';
import type { Pending, Requests } from './requests';
import { watchSyncSwitches } from './sync-switches';

/**
 * Watching a callback costs about 1 µs, so this many a second cost about 2% of a thread. Above that rate they are
 * watched in bursts, with pauses that keep the average at that rate.
 */
const CALLBACKS_PER_SECOND = 20_000;
const PAUSE_MS = 200;
/** So many are watched in full at the start, which covers a short program. */
const FIRST_ALLOWANCE = 120_000;

/**
 * `outside`: a callback with no context. `between`: no callback at all, so the loop is idle or in Node's own code.
 * `unknown`: between callbacks, where an `await` may resume unseen. `unwatched`: a pause between bursts.
 */
type NoContext = 'outside' | 'between' | 'unknown' | 'unwatched';
export type Owner = Pending | Group | NoContext;

/** `owners[i]` had the thread from `ends[i - 1]`, or from `start` for the first, until `ends[i]`. */
export interface Switches {
  readonly start: number;
  readonly ends: ArrayLike<number>;
  readonly owners: readonly Owner[];
}

export interface SwitchLog {
  size(): number;
  /** The switches up to now. */
  take(): Switches;
  /** Begins the next log now, so that the time since `take()` is nobody's. */
  restart(): void;
  stop(): void;
}

/** `fromStart`: none of the program's code has run yet, so no `await` can have begun unseen. */
export function startSwitchLog(requests: Requests, fromStart: boolean): SwitchLog {
  const hooks = createCallbackHooks(enter, after);
  let start = performance.now();
  let ends = new Float64Array(1024);
  let owners: Owner[] = [];
  let running: Scope | NoContext = storage.getStore() ?? 'outside';
  /** What each callback or `run()` that is on the stack interrupted. */
  const interrupted: Array<Scope | NoContext> = ['between'];
  let topLevel: NoContext = hooks.missesEarlierAwaits && !fromStart ? 'unknown' : 'between';
  let allowance = FIRST_ALLOWANCE;
  let refilledAt = performance.now();
  let resumeAt = Infinity;
  let timers: NodeJS.Timeout[] = [];

  function grow(): void {
    const larger = new Float64Array(2 * ends.length);
    larger.set(ends);
    ends = larger;
  }

  /** The owner is looked up on leaving a scope, so that a key which was set in it counts. */
  function log(): void {
    const size = owners.length;
    if (size === ends.length) grow();
    ends[size] = performance.now();
    owners[size] = typeof running === 'string' ? running : requests.findOwner(running);
  }

  function switchTo(next: Scope | NoContext): void {
    if (next === running) return;
    try {
      log();
    } catch {
      // The application's stack is nearly full. A throw from a hook would end the process.
    }
    running = next;
  }

  function enter(scope: Scope | undefined): void {
    if (running === 'unwatched') return;
    interrupted.push(running);
    switchTo(scope ?? 'outside');
  }

  function after(): void {
    if (running === 'unwatched') return;
    allowance--;
    const outer = interrupted.pop();
    if (interrupted.length > 0) return switchTo(outer!);
    switchTo(topLevel);
    if (allowance <= 0 && refill() < (CALLBACKS_PER_SECOND * PAUSE_MS) / 1000) pause();
  }

  function refill(): number {
    const now = performance.now();
    // Unused allowance builds up to one second's worth, so that a short spike is watched in full.
    allowance += CALLBACKS_PER_SECOND * Math.min(1, (now - refilledAt) / 1000);
    refilledAt = now;
    return allowance;
  }

  function pause(): void {
    switchTo('unwatched');
    hooks.disable();
    if (hooks.missesEarlierAwaits) topLevel = 'unknown';
    // At random, so that the bursts do not fall in step with anything that the program does.
    const length = PAUSE_MS * (0.5 + Math.random());
    resumeAt = performance.now() + length;
    // A request that resumes in the next burst has to have begun its await with the hooks prepared.
    const lead = requests.takeLongestDuration() + 1;
    if (lead >= length) hooks.prepare();
    timers = storage.run(undefined, () => [
      setTimeout(hooks.prepare, Math.max(0, length - lead)).unref(),
      setTimeout(resume, length).unref(),
    ]);
  }

  function cancelPause(): void {
    for (const timer of timers) clearTimeout(timer);
    resumeAt = Infinity;
  }

  function resume(): void {
    cancelPause();
    refill();
    switchTo(storage.getStore() ?? 'outside');
    hooks.enable();
  }

  const stopWatchingSync = watchSyncSwitches(
    {
      wants(scope): boolean {
        // No timer fires while one job follows another on promises alone.
        if (running === 'unwatched' && requests.lastStart() >= resumeAt) resume();
        return running !== 'unwatched' || scope?.root !== scope;
      },
      enter,
      leave(scope): void {
        if (running !== 'unwatched') switchTo(interrupted.pop() ?? topLevel);
        // In a pause, the request is still counted under the keys that this scope has.
        else if (scope !== undefined && scope.root !== scope) requests.findOwner(scope);
      },
    },
    hooks.missesResourceScopes,
  );
  hooks.enable();
  // The code that started this is on the stack too, and may be a script's top level, whose end no hook reports.
  queueMicrotask(() => void (interrupted.length = 0));

  return {
    size: () => owners.length,
    take(): Switches {
      log();
      return { start, ends: ends.subarray(0, owners.length), owners: owners.slice() };
    },
    restart(): void {
      start = performance.now();
      owners = [];
    },
    stop(): void {
      running = 'unwatched';
      cancelPause();
      hooks.disable();
      stopWatchingSync();
    },
  };
}
