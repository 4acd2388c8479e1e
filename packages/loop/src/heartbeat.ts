import { performance } from 'node:perf_hooks';
import { detach, RUNTIME } from '@throughline/core/internal';
import { clearImmediate, clearInterval, cpuTime, now, setImmediate, setInterval } from './clock';
import type { LongTurn } from './long-turn';
import { createPacer, createPaces, type Pace } from './pace';
import { countScopes } from './scope-counter';
import { BEAT, BEAT_AT, SAMPLE_AFTER, WAKE, type SharedMemory } from './shared-memory';

export type TurnTimes = Pick<LongTurn, 'start' | 'end'>;

export interface HeartbeatListener {
  /** How late the timer was. */
  delay(milliseconds: number): void;
  /** A turn has ended. `long` is given if it passed the threshold. */
  turn(long: TurnTimes | undefined): void;
}

export interface Heartbeat {
  /** The present turn up to now, if it has passed the threshold. */
  presentTurn(): TurnTimes | undefined;
  /** Ends the present turn early. */
  beat(): void;
  stop(): void;
}

/** Deno and Bun do not measure the loop's idle time, so there the timer alone keeps time. */
const CAN_TIME_TURNS = RUNTIME === 'node';

/**
 * Times the turns of the loop without keeping it alive. A timer proves that an idle loop can turn; an immediate that
 * is not referenced runs whenever the loop turns for any other reason.
 */
export function startHeartbeat(
  memory: SharedMemory,
  threshold: number,
  listener: HeartbeatListener,
): Heartbeat {
  const { flags, times } = memory;
  const { nodeTiming } = performance;
  const idleTime = (): number => (CAN_TIME_TURNS ? nodeTiming.idleTime : 0);
  let beatAt = now();
  let idleAtBeat = idleTime();
  let cpuAtTimer = cpuTime();
  let dueAt = 0;
  let pace: Pace | undefined;
  let timer: NodeJS.Timeout | undefined;
  let immediate: NodeJS.Immediate | undefined;

  const paces = createPaces(threshold);
  const scopes = countScopes(memory, wakeOnScope);
  const pacer = createPacer(threshold, beatAt, scopes.hasOpenScopes);

  /** Without the immediate, the time since the last beat may span many turns. */
  function busyTime(at: number, idle: number): number {
    return immediate === undefined ? 0 : at - beatAt - (idle - idleAtBeat);
  }

  function measureTurn(at: number, busy: number): TurnTimes | undefined {
    // Time in poll is idle, unless it kept the timer waiting: then the process was stopped.
    const duration = Math.max(busy, at - Math.max(dueAt, beatAt));
    if (duration < threshold) return undefined;
    return { start: { at: at - duration, cpu: cpuAtTimer }, end: { at, cpu: cpuTime() } };
  }

  function beat(): void {
    const at = now();
    const idle = idleTime();
    const busy = busyTime(at, idle);
    const long = measureTurn(at, busy);
    times[BEAT_AT] = beatAt = at;
    idleAtBeat = idle;
    Atomics.add(flags, BEAT, 1);
    pacer.noteBusy(at, busy);
    if (long !== undefined) cpuAtTimer = long.end.cpu;
    listener.turn(long);
  }

  /** Sets the timer and the immediate for the pace that now applies. */
  function schedule(): void {
    const wanted = paces[CAN_TIME_TURNS ? pacer.choose(beatAt) : 'untimed'];
    if (wanted.timesTurns) immediate ??= setImmediate(onTurn).unref();
    if (wanted === pace) return;
    pace = wanted;
    dueAt = now() + pace.period;
    clearInterval(timer);
    timer = setInterval(onTimer, pace.period).unref();
    times[SAMPLE_AFTER] = pace.sampleAfter;
    Atomics.notify(flags, WAKE);
  }

  function wakeOnScope(): void {
    if (pace !== paces.idle && pace !== paces.dormant) return;
    pacer.noteWork((times[BEAT_AT] = now()));
    detach(schedule);
  }

  function onTurn(): void {
    beat();
    immediate = undefined;
    pacer.noteTurn(beatAt, dueAt - beatAt);
    schedule();
  }

  function onTimer(): void {
    beat();
    listener.delay(beatAt - dueAt);
    dueAt = beatAt + pace!.period;
    cpuAtTimer = cpuTime();
    schedule();
  }

  times[BEAT_AT] = beatAt;
  schedule();
  return {
    beat,
    presentTurn(): TurnTimes | undefined {
      const at = now();
      return measureTurn(at, busyTime(at, idleTime()));
    },
    stop(): void {
      clearInterval(timer);
      clearImmediate(immediate);
      scopes.stop();
    },
  };
}
