import { performance } from 'node:perf_hooks';
import { detach, observe, shared } from '@throughline/core/internal';
import { ALARM, BEAT, BEAT_AT, PATIENCE, type Board } from './board';
import { clearImmediate, clearInterval, cpuTime, moment, now, setImmediate, setInterval } from './clock';
import type { Moment } from './stall';

// The timer's period as a share of the threshold. Waking is most of what an idle process pays, so it is done as
// seldom as still catches each block; a loop with work to do is watched more closely, to name shorter blocks.
// With no request open there is none to blame, so the loop is left alone for longer, and the worker
// watches the CPU time in between.
const DORMANT_PERIOD = 5;
const IDLE_PERIOD = 0.9;
const ACTIVE_PERIOD = 0.4;
/** A loop that runs out of timed turns has no CPU to spare, and its blocks count only from when the timer was due. */
const RACING_PERIOD = 0.6;
const GRACE = 0.1;
/** A turn is not the heartbeat's own if it lasts this long, or comes this much before the timer. */
const WORK_MS = 3;
const ACTIVE_FOR_MS = 150;
const DORMANT_AFTER_MS = 1000;
// Timing a turn takes a few microseconds, which a loop that turns thousands of times a second would feel. Each period
// may time some, and saves a few for a burst. When they run out, the timer alone keeps time for a while.
const TIMED_TURNS = 12;
const SAVED_TURNS = 2;
const MOST_TIMED_TURNS = 500;
const UNTIMED_PERIODS = 4;
const RACING_FOR_PERIODS = 10;

export interface HeartbeatListener {
  /** How late the timer was. */
  delay(milliseconds: number): void;
  /** A turn has ended. `stall` is given if it passed the threshold. */
  turn(stall?: { start: Moment; end: Moment }): void;
}

export interface Heartbeat {
  /** Ends the present turn early. */
  beat(): void;
  stop(): void;
}

/**
 * Times the turns of the loop without keeping it alive. A timer proves that an idle loop can turn; an immediate that
 * is not referenced runs whenever the loop turns for any other reason. With `timeTurns` off there is only the timer.
 */
export function startHeartbeat(
  { flags, times }: Board,
  threshold: number,
  timeTurns: boolean,
  listener: HeartbeatListener,
): Heartbeat {
  const { nodeTiming } = performance;
  const idleTime = (): number => (timeTurns ? nodeTiming.idleTime : 0);
  let beatAt = now();
  let idleAtBeat = idleTime();
  let cpuAtTimer = cpuTime();
  let workedAt = beatAt;
  let earlyTurnAt = beatAt;
  let period = 0;
  let dueAt = 0;
  let turnsLeft = MOST_TIMED_TURNS;
  let periodsSinceRunningOut = Infinity;
  let timer: NodeJS.Timeout | undefined;
  let immediate: NodeJS.Immediate | undefined;
  let doorbell: { stop(): void } | undefined;

  function beat(): void {
    const at = now();
    const idle = idleTime();
    const overdue = at - Math.max(dueAt, beatAt);
    const busy = immediate === undefined ? 0 : at - beatAt - (idle - idleAtBeat);
    // Time in poll is idle, unless it kept the timer waiting: then the process was stopped.
    const duration = Math.max(overdue, busy);
    times[BEAT_AT] = beatAt = at;
    idleAtBeat = idle;
    Atomics.add(flags, BEAT, 1);
    if (busy > WORK_MS) workedAt = at;
    if (duration < threshold) return listener.turn();
    const end = moment();
    listener.turn({ start: { at: at - duration, cpu: cpuAtTimer }, end });
    cpuAtTimer = end.cpu;
  }

  function pace(): number {
    const quietFor = beatAt - workedAt;
    if (periodsSinceRunningOut < RACING_FOR_PERIODS) return RACING_PERIOD;
    if (quietFor < ACTIVE_FOR_MS) return ACTIVE_PERIOD;
    return quietFor < DORMANT_AFTER_MS || shared.openScopes > 0 ? IDLE_PERIOD : DORMANT_PERIOD;
  }

  function wake(): void {
    times[BEAT_AT] = workedAt = now();
    detach(keepPace);
  }

  function keepPace(): void {
    const share = pace();
    const wanted = Math.ceil(threshold * share);
    if (wanted === period) return;
    doorbell?.stop();
    doorbell = share < IDLE_PERIOD ? undefined : observe({ start: wake });
    period = wanted;
    dueAt = now() + period;
    clearInterval(timer);
    timer = setInterval(onTimer, period).unref();
    times[PATIENCE] = period + threshold * GRACE;
    Atomics.notify(flags, ALARM);
  }

  function awaitTurn(): void {
    immediate = timeTurns && turnsLeft > 0 ? setImmediate(onTurn).unref() : undefined;
  }

  /** A lone short turn outside any request is some library's timer, which an idle server has too. */
  function noteEarlyTurn(): void {
    if (shared.openScopes > 0 || beatAt - earlyTurnAt < threshold) workedAt = beatAt;
    earlyTurnAt = beatAt;
  }

  function onTurn(): void {
    beat();
    if (--turnsLeft === 0) periodsSinceRunningOut = 0;
    if (dueAt - beatAt > WORK_MS) noteEarlyTurn();
    awaitTurn();
    keepPace();
  }

  function onTimer(): void {
    beat();
    listener.delay(beatAt - dueAt);
    dueAt = beatAt + period;
    cpuAtTimer = cpuTime();
    if (++periodsSinceRunningOut > UNTIMED_PERIODS)
      turnsLeft = Math.min(Math.max(turnsLeft + SAVED_TURNS, TIMED_TURNS), MOST_TIMED_TURNS);
    if (immediate === undefined) awaitTurn();
    keepPace();
  }

  times[BEAT_AT] = beatAt;
  awaitTurn();
  keepPace();
  return {
    beat,
    stop(): void {
      clearInterval(timer);
      clearImmediate(immediate);
      doorbell?.stop();
    },
  };
}
