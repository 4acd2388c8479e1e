// Decides how closely the loop is watched. docs/blocks.md has a diagram of the four paces.

export interface Pace {
  /** The period of the heartbeat's timer, in milliseconds. */
  readonly period: number;
  /** How long after a heartbeat the worker starts to take samples. */
  readonly sampleAfter: number;
  /** Whether each turn of the loop is timed too. */
  readonly timesTurns: boolean;
}

export type Paces = Readonly<Record<'dormant' | 'idle' | 'active' | 'untimed', Pace>>;

/** A turn did some work if it lasted this long, or came this much before the timer was due. */
const WORK_MS = 3;
const ACTIVE_FOR_MS = 150;
const DORMANT_AFTER_MS = 1000;
// Timing a turn takes a few microseconds, which a loop that turns thousands of times a second would feel.
const TIMED_TURNS_PER_MS = 0.5;
const MAX_TURN_BUDGET = 500;
const UNTIMED_FOR_MS = 500;
/** The budget after a time without timing: enough to see whether the loop has slowed down. */
const RETRY_TURN_BUDGET = 25;

/** Waking is most of what an idle process pays, so the timer is as slow as each pace allows. */
export function createPaces(threshold: number): Paces {
  function timed(share: number): Pace {
    const period = Math.ceil(threshold * share);
    return { period, sampleAfter: period + threshold / 10, timesTurns: true };
  }
  const active = timed(0.4);
  // The timer alone measures a block short by up to one period. A tenth still catches 1.1 times the threshold.
  const period = Math.max(1, Math.floor(threshold / 10));
  return { dormant: timed(5), idle: timed(0.9), active, untimed: { ...active, period, timesTurns: false } };
}

export interface Pacer {
  noteWork(at: number): void;
  /** A timed turn has ended. `early` is how long before the timer was due. */
  noteTurn(at: number, early: number): void;
  noteBusy(at: number, milliseconds: number): void;
  choose(at: number): keyof Paces;
}

export function createPacer(threshold: number, startAt: number, hasOpenScopes: () => boolean): Pacer {
  // No timer has a period of a tenth of so low a threshold.
  const mayStopTiming = threshold >= 10;
  let workedAt = startAt;
  let earlyTurnAt = startAt;
  let budget = MAX_TURN_BUDGET;
  let budgetAt = startAt;
  let untimedUntil = startAt;

  function noteWork(at: number): void {
    workedAt = Math.max(workedAt, at);
  }

  function spendBudget(at: number): void {
    budget = Math.min(budget + (at - budgetAt) * TIMED_TURNS_PER_MS, MAX_TURN_BUDGET) - 1;
    budgetAt = at;
    if (budget >= 0) return;
    budget = RETRY_TURN_BUDGET;
    workedAt = budgetAt = untimedUntil = at + UNTIMED_FOR_MS;
  }

  return {
    noteWork,
    noteBusy(at, milliseconds): void {
      if (milliseconds > WORK_MS) noteWork(at);
    },
    noteTurn(at, early): void {
      if (mayStopTiming) spendBudget(at);
      if (early <= WORK_MS) return;
      // A lone short turn outside any request is some library's timer, which an idle server has too.
      if (hasOpenScopes() || at - earlyTurnAt < threshold) noteWork(at);
      earlyTurnAt = at;
    },
    choose(at): keyof Paces {
      if (at < untimedUntil) return 'untimed';
      if (at - workedAt < ACTIVE_FOR_MS) return 'active';
      return at - workedAt < DORMANT_AFTER_MS || hasOpenScopes() ? 'idle' : 'dormant';
    },
  };
}
