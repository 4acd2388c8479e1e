// The watchdog's thread. It sleeps until a heartbeat is overdue, then interrupts the main thread for samples.
import { readFileSync } from 'node:fs';
import { Session } from 'node:inspector';
import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { watchChurn } from './churn';
import { cpuTime, moment, now } from './clock';
import { fetchLoaderMaps, takeUnmappedFiles } from './loader-maps';
import { isWorthWriting, writeOngoing, writeOngoingNativeCall, type OngoingBlock } from './ongoing';
import type { WorkerSettings } from './sampler';
import * as slot from './shared-memory';
import { SEES_SYSTEM_CALLS } from './time-use';

/** A block that goes on is written out at this age, and again each time that its age doubles. */
const ONGOING_MS = 1000;
const LOADER_MAPS_TIMEOUT_MS = 5000;
/** Turns that end short of the threshold are allowed one sample in this time, and this many in a burst. */
const SHORT_TURN_SAMPLE_MS = 100;
const SHORT_TURN_SAMPLE_BURST = 50;
/** V8 mostly interrupts a loop of `await`s between two microtasks, where there is no stack. It takes many tries. */
const FAST_SAMPLES = 300;
const FAST_STEP_MS = 0.2;
/** While heartbeats are further apart than this many thresholds, the CPU time is read that often. */
const IDLE_POLL_FACTOR = 1.8;
/** More CPU time than an idle process uses between two readings. */
const BUSY_CPU_MS = 2;

const settings = workerData as WorkerSettings;
const { flags, times, threshold, ongoing, expression } = settings;

function sleep(milliseconds: number): void {
  const dueAt = now() + milliseconds;
  Atomics.wait(flags, slot.WAKE, 0, milliseconds);
  const wokeAt = now();
  if (wokeAt - dueAt < threshold / 2) return;
  times[slot.WORKER_PAUSED_FROM] = dueAt;
  times[slot.WORKER_PAUSED_TO] = wokeAt;
}

function mainThreadIsInSystemCall(): boolean {
  try {
    return !SEES_SYSTEM_CALLS || /\) [SD] /.test(readFileSync('/proc/self/stat', 'latin1'));
  } catch {
    return false;
  }
}

/** Close it soon: Node prints a debugger's banner if the process exits while one is open. */
function openSession(): Session | undefined {
  Atomics.store(flags, slot.CONNECTED, 1);
  if (Atomics.load(flags, slot.STOPPED) === 1) return undefined;
  const session = new Session();
  session.connectToMainThread();
  return session;
}

function closeSession(session: Session | undefined): void {
  session?.disconnect();
  Atomics.store(flags, slot.CONNECTED, 0);
  Atomics.notify(flags, slot.CONNECTED);
}

function askForSample(beat: number, what: number): void {
  times[slot.ASKED_AT] = Infinity;
  times[slot.IN_SYSTEM_CALL] = 0;
  Atomics.store(flags, slot.ASKED_BEAT, beat);
  Atomics.store(flags, slot.ASKED_FOR, what);
  const session = openSession();
  session?.post('Runtime.evaluate', { expression, silent: true, disableBreaks: true });
  closeSession(session);
  // Only now, or a delay in this thread would pass for a native call in the other.
  times[slot.ASKED_CPU] = cpuTime();
  times[slot.ASKED_AT] = now();
}

async function reportOngoing(duration: number, block: OngoingBlock): Promise<void> {
  if ((ongoing === 'requests' && block.request === undefined) || !isWorthWriting(duration, block)) return;
  const unmapped = block.sourceMapsEnabled ? takeUnmappedFiles(block.stacks.flat()) : [];
  if (unmapped.length > 0) {
    const session = openSession();
    if (session) await Promise.race([fetchLoaderMaps(session, unmapped), delay(LOADER_MAPS_TIMEOUT_MS)]);
    closeSession(session);
  }
  writeOngoing(duration, block);
}

/** Samples thin out as a block grows old, so that even an endless one takes little memory. */
function stepAt(age: number): number {
  return age < threshold ? threshold / 10 : Math.max(threshold / 5, age / 200);
}

/** Samples the turn that began after `since` until the heartbeat after `beat`, and returns the number of samples. */
async function sampleTurn(beat: number, since: number): Promise<number> {
  const churn = watchChurn(settings);
  let samples = 0;
  // Only the time that this thread saw pass: it does not grow while the whole process is stopped.
  let age = 0;
  let writeAt = Math.max(ONGOING_MS, threshold);
  let unansweredFor = 0;
  // A sample that failed, at the limit of the stack say, must not prevent all later ones.
  Atomics.store(flags, slot.ASKED_FOR, slot.NOTHING);
  Atomics.store(flags, slot.NO_LINE_YET, 0);
  // A summary that came too late is about another block.
  receiveMessageOnPort(parentPort!);
  while (Atomics.load(flags, slot.BEAT) === beat) {
    const fast = samples < FAST_SAMPLES && Atomics.load(flags, slot.NO_LINE_YET) === 1;
    const step = churn.present ? stepAt(threshold) : fast ? FAST_STEP_MS : stepAt(age);
    const due = age >= writeAt;
    if (Atomics.load(flags, slot.ASKED_FOR) === slot.NOTHING && (due || !churn.sustained)) {
      askForSample(beat, due ? slot.SAMPLE_AND_SUMMARY : slot.SAMPLE);
      samples++;
      unansweredFor = 0;
      if (due) writeAt *= 2;
    } else if (due && unansweredFor > age / 4) {
      if (ongoing === 'all') writeOngoingNativeCall(now() - since);
      writeAt *= 2;
    }
    const before = now();
    // Node frees a closed session only when this thread's own loop turns.
    if (!churn.sustained) await nextTurn();
    sleep(step);
    churn.poll();
    const slept = Math.min(now() - before, step + threshold);
    age += slept;
    unansweredFor += slept;
    if (Atomics.load(flags, slot.ASKED_FOR) !== slot.NOTHING && mainThreadIsInSystemCall())
      times[slot.IN_SYSTEM_CALL]! += slept;
    const summary: OngoingBlock | undefined = receiveMessageOnPort(parentPort!)?.message;
    if (summary && Atomics.load(flags, slot.BEAT) === beat) await reportOngoing(now() - since, summary);
  }
  return samples;
}

function isDormant(): boolean {
  return times[slot.SAMPLE_AFTER]! > threshold * IDLE_POLL_FACTOR;
}

/** Waking this thread costs much less than waking the main one. Takes samples if the process used the CPU meanwhile. */
async function pollCpuTime(milliseconds: number): Promise<void> {
  const before = moment();
  sleep(Math.min(milliseconds, threshold * IDLE_POLL_FACTOR));
  const busy = cpuTime() - before.cpu > Math.max(BUSY_CPU_MS, threshold / 25);
  if (busy && isDormant()) await sampleTurn(Atomics.load(flags, slot.BEAT), before.at);
}

async function watch(): Promise<void> {
  // A saturated server has turns near the threshold all the time. Once those have used up their allowance, sampling
  // starts only at the threshold, until this time.
  let allowanceFrom = -Infinity;
  while (Atomics.load(flags, slot.STOPPED) === 0) {
    const beat = Atomics.load(flags, slot.BEAT);
    const beatAt = times[slot.BEAT_AT]!;
    const at = now();
    const wait = beatAt + Math.max(times[slot.SAMPLE_AFTER]!, at < allowanceFrom ? threshold : 0) - at;
    if (wait > 0) {
      if (isDormant()) await pollCpuTime(wait);
      else sleep(wait);
      continue;
    }
    const samples = await sampleTurn(beat, beatAt);
    if (now() - beatAt >= threshold) continue;
    const fullSince = at - SHORT_TURN_SAMPLE_BURST * SHORT_TURN_SAMPLE_MS;
    allowanceFrom = Math.max(allowanceFrom, fullSince) + samples * SHORT_TURN_SAMPLE_MS;
  }
}

void watch();
